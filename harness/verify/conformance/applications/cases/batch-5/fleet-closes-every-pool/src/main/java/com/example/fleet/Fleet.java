package com.example.fleet;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Fleet {
    private static final Logger log = LoggerFactory.getLogger(Fleet.class);

    @Async("routePool")
    @EventListener(ApplicationReadyEvent.class)
    public void plan() {
        log.info("START Fleet.plan");
        try {
            Thread.sleep(5000);
            log.info("END Fleet.plan");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Fleet.plan");
        }
    }

    @Async("fuelPool")
    @EventListener(ApplicationReadyEvent.class)
    public void price() {
        log.info("START Fleet.price");
        try {
            Thread.sleep(7000);
            log.info("END Fleet.price");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Fleet.price");
        }
    }
}
