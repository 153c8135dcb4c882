package com.example.stocks;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Stocktake {
    private static final Logger log = LoggerFactory.getLogger(Stocktake.class);

    @Scheduled(fixedRateString = "PT10M")
    void count() {
        log.info("START Stocktake.count");
        try {
            Thread.sleep(6000);
            log.info("END Stocktake.count");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Stocktake.count");
        }
    }
}
