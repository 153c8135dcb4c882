package com.example.beacons;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Component
public class Beacons implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Beacons.class);

    private final ExecutorService pool = Executors.newSingleThreadExecutor();

    @Override
    public void start() {
        pool.execute(this::broadcast);
    }

    void broadcast() {
        log.info("START Beacons.broadcast");
        try {
            Thread.sleep(6000);
            log.info("END Beacons.broadcast");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Beacons.broadcast");
        }
    }

    @Override
    public void stop() {
        pool.shutdown();
        try {
            pool.awaitTermination(20, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return false;
    }
}
