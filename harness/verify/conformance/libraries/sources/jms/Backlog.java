package com.acme;

import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.jms.core.JmsTemplate;
import org.springframework.stereotype.Component;

@Component
public class Backlog implements ApplicationRunner {
    private final JmsTemplate jms;

    Backlog(JmsTemplate jms) {
        this.jms = jms;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        for (long order = 0; order < Work.number("BACKLOG"); order++) {
            jms.convertAndSend("orders", Long.toString(order));
        }
    }
}
