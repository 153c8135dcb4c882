package com.example.ports;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Ports {
    private static final Logger log = LoggerFactory.getLogger(Ports.class);

    @Scheduled(fixedDelay = 600_000)
    public synchronized void scan() {
        log.info("START Ports.scan");
        try {
            Thread.sleep(6000);
            log.info("END Ports.scan");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Ports.scan");
        }
    }

    @EventListener(ContextClosedEvent.class)
    public synchronized void awaitScan() {
        log.info("no scan is running");
    }
}
