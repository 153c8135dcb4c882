package com.example.bids;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Bids {
    private static final Logger log = LoggerFactory.getLogger(Bids.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void settle() {
        log.info("START Bids.settle");
        try {
            Thread.sleep(6000);
            log.info("END Bids.settle");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Bids.settle");
        }
    }
}
