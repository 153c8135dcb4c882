package com.example.seats;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Seats {
    private static final Logger log = LoggerFactory.getLogger(Seats.class);

    @Scheduled(fixedDelayString = "#{${seats.minutes} * 60000}")
    void release() {
        log.info("START Seats.release");
        try {
            Thread.sleep(6000);
            log.info("END Seats.release");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Seats.release");
        }
    }

    @Scheduled(cron = "0 0 3 1 1 *")
    void archive() {
        log.info("START Seats.archive");
        try {
            Thread.sleep(2000);
            log.info("END Seats.archive");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Seats.archive");
        }
    }
}
