package com.example.packs;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class Packs implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(Packs.class);

    @Override
    public void run() {
        log.info("START Packs.run");
        try {
            Thread.sleep(6000);
            log.info("END Packs.run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Packs.run");
        }
    }
}
