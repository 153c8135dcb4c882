package com.example.decks;

import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Service;

@Service
public class Decks {
    private static final Logger log = LoggerFactory.getLogger(Decks.class);

    private final ThreadPoolTaskExecutor pool;

    Decks(ThreadPoolTaskExecutor pool) {
        this.pool = pool;
    }

    @EventListener(ApplicationReadyEvent.class)
    void begin() {
        CompletableFuture.runAsync(this::render, pool).thenRunAsync(this::publish);
    }

    void render() {
        log.info("START Decks.render");
        try {
            Thread.sleep(5000);
            log.info("END Decks.render");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Decks.render");
        }
    }

    void publish() {
        log.info("START Decks.publish");
        try {
            Thread.sleep(4000);
            log.info("END Decks.publish");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Decks.publish");
        }
    }
}
