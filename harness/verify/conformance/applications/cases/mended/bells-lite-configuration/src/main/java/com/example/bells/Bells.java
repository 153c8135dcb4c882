package com.example.bells;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Bells {
    private static final Logger log = LoggerFactory.getLogger(Bells.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void run() {
        log.info("START Bells.run");
        try {
            Thread.sleep(6000);
            log.info("END Bells.run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Bells.run");
        }
    }
}
