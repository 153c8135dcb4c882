package com.example.parts;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;

public abstract class Importer {
    private final ExecutorService pool = Executors.newSingleThreadExecutor();

    protected abstract void load();

    protected long patienceSeconds() {
        return 20;
    }

    @EventListener(ApplicationReadyEvent.class)
    public void begin() {
        pool.submit(this::load);
    }

    @PreDestroy
    public void end() throws InterruptedException {
        pool.shutdown();
        if (!pool.awaitTermination(patienceSeconds(), TimeUnit.SECONDS)) {
            pool.shutdownNow();
            pool.awaitTermination(1, TimeUnit.SECONDS);
        }
    }
}
