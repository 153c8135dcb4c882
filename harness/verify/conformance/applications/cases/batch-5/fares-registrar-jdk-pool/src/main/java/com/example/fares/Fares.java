package com.example.fares;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Fares {
    private static final Logger log = LoggerFactory.getLogger(Fares.class);

    @Scheduled(fixedDelay = 600_000)
    void refresh() {
        log.info("START Fares.refresh");
        try {
            Thread.sleep(6000);
            log.info("END Fares.refresh");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Fares.refresh");
        }
    }
}
