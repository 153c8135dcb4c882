package com.example.roles;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class CloudDirectory implements Directory {
    private static final Logger log = LoggerFactory.getLogger(CloudDirectory.class);

    @Async
    @Override
    public void sync() {
        log.info("START CloudDirectory.sync");
        try {
            Thread.sleep(5000);
            log.info("END CloudDirectory.sync");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED CloudDirectory.sync");
        }
    }
}
