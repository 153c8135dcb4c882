package com.example.claims;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Claims {
    private static final Logger log = LoggerFactory.getLogger(Claims.class);

    private volatile boolean busy;

    @Scheduled(fixedDelay = 600_000)
    public void assess() {
        busy = true;
        log.info("START Claims.assess");
        try {
            Thread.sleep(6000);
            log.info("END Claims.assess");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Claims.assess");
        }
        busy = false;
    }

    @EventListener(ContextClosedEvent.class)
    void awaitIdle() throws InterruptedException {
        long deadline = System.currentTimeMillis() + 15_000;
        while (busy && System.currentTimeMillis() < deadline) {
            Thread.sleep(100);
        }
    }
}
