package com.example.scores;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Component
public class Scores {
    private static final Logger log = LoggerFactory.getLogger(Scores.class);

    private volatile CompletableFuture<Void> loading = CompletableFuture.completedFuture(null);

    @EventListener(ApplicationReadyEvent.class)
    void begin() {
        loading = CompletableFuture.runAsync(this::load);
    }

    void load() {
        log.info("START Scores.load");
        try {
            Thread.sleep(6000);
            log.info("END Scores.load");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Scores.load");
        }
    }

    @PreDestroy
    void end() throws Exception {
        loading.get(15, TimeUnit.SECONDS);
    }
}
