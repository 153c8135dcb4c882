package com.example.fines;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Fines {
    private static final Logger log = LoggerFactory.getLogger(Fines.class);

    @Scheduled(fixedDelay = 600_000)
    public void issue() {
        log.info("START Fines.issue");
        try {
            Thread.sleep(8000);
            log.info("END Fines.issue");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Fines.issue");
        }
    }
}
