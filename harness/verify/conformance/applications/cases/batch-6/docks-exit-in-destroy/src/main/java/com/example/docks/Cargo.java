package com.example.docks;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Cargo {
    private static final Logger log = LoggerFactory.getLogger(Cargo.class);

    @Scheduled(fixedDelay = 600_000)
    public void weigh() {
        log.info("START Cargo.weigh");
        try {
            Thread.sleep(4000);
            log.info("END Cargo.weigh");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Cargo.weigh");
        }
    }
}
