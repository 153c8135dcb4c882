package com.example.ropes;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Ropes {
    private static final Logger log = LoggerFactory.getLogger(Ropes.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void run() {
        log.info("START Ropes.run");
        try {
            Thread.sleep(6000);
            log.info("END Ropes.run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Ropes.run");
        }
    }
}
