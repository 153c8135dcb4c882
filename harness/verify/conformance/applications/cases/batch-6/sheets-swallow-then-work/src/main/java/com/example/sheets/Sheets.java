package com.example.sheets;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Sheets {
    private static final Logger log = LoggerFactory.getLogger(Sheets.class);

    @Scheduled(fixedDelay = 600_000)
    public void fill() {
        log.info("START Sheets.fill");
        pause(4000);
        pause(2000);
        log.info("END Sheets.fill");
    }

    private void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException ignored) {
            log.debug("woken early");
        }
    }
}
