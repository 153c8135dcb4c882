package com.example.draws;

import jakarta.annotation.PostConstruct;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.Lifecycle;
import org.springframework.stereotype.Component;

@Component
public class Draws implements Lifecycle {
    private static final Logger log = LoggerFactory.getLogger(Draws.class);

    private final ExecutorService pool = Executors.newSingleThreadExecutor();
    private volatile boolean running;

    @PostConstruct
    void begin() {
        pool.execute(this::draw);
    }

    void draw() {
        log.info("START Draws.draw");
        try {
            Thread.sleep(6000);
            log.info("END Draws.draw");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Draws.draw");
        }
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        pool.shutdown();
        try {
            pool.awaitTermination(20, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
