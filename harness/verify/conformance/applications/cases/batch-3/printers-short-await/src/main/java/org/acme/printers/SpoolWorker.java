package org.acme.printers;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

@Service
public class SpoolWorker implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(SpoolWorker.class);

    private final ExecutorService executor;
    private final Duration drainTimeout;

    public SpoolWorker(@Value("${spool.drain-timeout}") Duration drainTimeout) {
        this.drainTimeout = drainTimeout;
        this.executor = Executors.newCachedThreadPool();
    }

    @EventListener(ApplicationStartedEvent.class)
    public void resume() {
        CompletableFuture.runAsync(() -> print("pending"), executor).exceptionally(error -> {
            log.warn("Could not print", error);
            return null;
        });
    }

    void print(String job) {
        log.info("START SpoolWorker.print");
        try {
            Thread.sleep(8000);
            log.info("END SpoolWorker.print");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED SpoolWorker.print");
        } catch (Exception e) {
            log.error("FAILED SpoolWorker.print", e);
        }
    }

    @Override
    public void close() throws InterruptedException {
        executor.shutdown();
        boolean drained = executor.awaitTermination(drainTimeout.toSeconds(), TimeUnit.SECONDS);
        if (!drained) {
            List<Runnable> left = executor.shutdownNow();
            log.warn("{} jobs left", left.size());
            executor.awaitTermination(1, TimeUnit.SECONDS);
        }
    }
}
