package com.example.leads;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Scorer {
    private static final Logger log = LoggerFactory.getLogger(Scorer.class);

    public void score() {
        log.info("START Scorer.score");
        try {
            Thread.sleep(3000);
            log.info("END Scorer.score");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Scorer.score");
        }
    }
}
