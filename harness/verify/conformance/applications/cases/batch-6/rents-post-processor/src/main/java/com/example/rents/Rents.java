package com.example.rents;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Rents {
    private static final Logger log = LoggerFactory.getLogger(Rents.class);

    @Scheduled(fixedDelay = 600_000)
    public void charge() {
        log.info("START Rents.charge");
        try {
            Thread.sleep(6000);
            log.info("END Rents.charge");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Rents.charge");
        }
    }
}
