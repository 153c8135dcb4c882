package com.example.plans;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Plans {
    private static final Logger log = LoggerFactory.getLogger(Plans.class);

    public void migrate() {
        log.info("START Plans.migrate");
        try {
            Thread.sleep(6000);
            log.info("END Plans.migrate");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Plans.migrate");
        }
    }
}
