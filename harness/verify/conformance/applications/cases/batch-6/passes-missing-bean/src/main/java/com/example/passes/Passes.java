package com.example.passes;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Passes {
    private static final Logger log = LoggerFactory.getLogger(Passes.class);

    @Scheduled(fixedDelay = 600_000)
    public void expire() {
        log.info("START Passes.expire");
        try {
            Thread.sleep(6000);
            log.info("END Passes.expire");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Passes.expire");
        }
    }
}
