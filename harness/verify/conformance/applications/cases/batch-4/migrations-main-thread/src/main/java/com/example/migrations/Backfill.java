package com.example.migrations;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Backfill {
    private static final Logger log = LoggerFactory.getLogger(Backfill.class);

    public void fill() {
        log.info("START Backfill.fill");
        try {
            Thread.sleep(7000);
            log.info("END Backfill.fill");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Backfill.fill");
        } catch (Exception e) {
            log.error("FAILED Backfill.fill", e);
        }
    }
}
