package com.example.lanes;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Lanes {
    private static final Logger log = LoggerFactory.getLogger(Lanes.class);

    void patrol() {
        log.info("START Lanes.patrol");
        try {
            Thread.sleep(6000);
            log.info("END Lanes.patrol");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Lanes.patrol");
        }
    }
}
