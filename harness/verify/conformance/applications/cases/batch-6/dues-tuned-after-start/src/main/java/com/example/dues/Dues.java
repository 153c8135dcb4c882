package com.example.dues;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Dues {
    private static final Logger log = LoggerFactory.getLogger(Dues.class);

    @Scheduled(fixedDelay = 600_000)
    public void remind() {
        log.info("START Dues.remind");
        try {
            Thread.sleep(8000);
            log.info("END Dues.remind");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Dues.remind");
        }
    }
}
