package com.example.cranes;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Cranes {
    private static final Logger log = LoggerFactory.getLogger(Cranes.class);

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS, scheduler = "slowScheduler")
    void inspect() {
        log.info("START Cranes.inspect");
        try {
            Thread.sleep(9000);
            log.info("END Cranes.inspect");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Cranes.inspect");
        }
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void locate() {
        log.info("START Cranes.locate");
        try {
            Thread.sleep(4000);
            log.info("END Cranes.locate");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Cranes.locate");
        }
    }
}
