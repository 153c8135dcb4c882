package com.example.stamps;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Stamps {
    private static final Logger log = LoggerFactory.getLogger(Stamps.class);

    @Scheduled(fixedDelay = 600_000)
    public void print() {
        log.info("START Stamps.print");
        try {
            Thread.sleep(6000);
            log.info("END Stamps.print");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Stamps.print");
        }
    }
}
