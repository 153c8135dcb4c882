package com.example.seals;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Seals {
    private static final Logger log = LoggerFactory.getLogger(Seals.class);

    private final Object guard = new Object();

    @Scheduled(fixedDelay = 600_000)
    public void stamp() {
        synchronized (guard) {
            log.info("START Seals.stamp");
            try {
                Thread.sleep(6000);
                log.info("END Seals.stamp");
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                log.warn("INTERRUPTED Seals.stamp");
            }
        }
    }

    @EventListener(ContextClosedEvent.class)
    void awaitStamp() {
        synchronized (guard) {
            log.info("nothing is being stamped");
        }
    }
}
