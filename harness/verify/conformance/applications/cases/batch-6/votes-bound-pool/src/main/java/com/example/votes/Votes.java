package com.example.votes;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Votes {
    private static final Logger log = LoggerFactory.getLogger(Votes.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void count() {
        log.info("START Votes.count");
        try {
            Thread.sleep(8000);
            log.info("END Votes.count");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Votes.count");
        }
    }
}
