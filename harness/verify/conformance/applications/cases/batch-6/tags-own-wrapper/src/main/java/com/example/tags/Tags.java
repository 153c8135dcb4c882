package com.example.tags;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Tags {
    private static final Logger log = LoggerFactory.getLogger(Tags.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void assign() {
        log.info("START Tags.assign");
        try {
            Thread.sleep(6000);
            log.info("END Tags.assign");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Tags.assign");
        }
    }
}
