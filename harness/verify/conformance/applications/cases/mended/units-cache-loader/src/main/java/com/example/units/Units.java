package com.example.units;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Units {
    private static final Logger log = LoggerFactory.getLogger(Units.class);

    @Autowired
    private Rates rates;

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void run() {
        log.info("START Units.run");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                rates.of(i);
            }
            log.info("END Units.run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Units.run");
        } catch (RuntimeException e) {
            log.error("FAILED Units.run", e);
        }
    }
}
