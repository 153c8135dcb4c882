package org.acme.vectors;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Component
class Embedder {
    private static final Logger log = LoggerFactory.getLogger(Embedder.class);

    private final ForkJoinPool pool;

    Embedder(ForkJoinPool pool) {
        this.pool = pool;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        CompletableFuture.runAsync(this::embed, pool);
    }

    void embed() {
        log.info("START Embedder.embed");
        try {
            Thread.sleep(6000);
            log.info("END Embedder.embed");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Embedder.embed");
        } catch (Exception e) {
            log.error("FAILED Embedder.embed", e);
        }
    }
}
