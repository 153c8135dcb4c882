package com.example.keys;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Keys {
    private static final Logger log = LoggerFactory.getLogger(Keys.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void run() {
        log.info("START Keys.run");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                Db.ping();
            }
            log.info("END Keys.run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Keys.run");
        } catch (RuntimeException e) {
            log.error("FAILED Keys.run", e);
        }
    }
}
