package com.example.wires;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Wires {
    private static final Logger log = LoggerFactory.getLogger(Wires.class);

    @Scheduled(fixedDelay = 600_000)
    public void send() {
        log.info("START Wires.send");
        try {
            Thread.sleep(6000);
            log.info("END Wires.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Wires.send");
        }
    }
}
