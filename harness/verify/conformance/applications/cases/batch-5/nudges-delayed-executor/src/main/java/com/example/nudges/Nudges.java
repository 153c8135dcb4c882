package com.example.nudges;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Nudges {
    private static final Logger log = LoggerFactory.getLogger(Nudges.class);

    void send() {
        log.info("START Nudges.send");
        try {
            Thread.sleep(1000);
            log.info("END Nudges.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Nudges.send");
        }
    }
}
