package com.example.tolls;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

public class TollCollector {
    private static final Logger log = LoggerFactory.getLogger(TollCollector.class);

    private final JdbcClient jdbc;
    private final Duration patience;
    private ScheduledExecutorService timer;

    TollCollector(JdbcClient jdbc, Duration patience) {
        this.jdbc = jdbc;
        this.patience = patience;
    }

    public void open() {
        timer = Executors.newSingleThreadScheduledExecutor(new CustomizableThreadFactory("toll-"));
        timer.scheduleWithFixedDelay(this::collect, 0, 5, TimeUnit.MINUTES);
    }

    void collect() {
        log.info("START TollCollector.collect");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                jdbc.sql("select 1").query().singleValue();
            }
            log.info("END TollCollector.collect");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TollCollector.collect");
        } catch (RuntimeException e) {
            log.error("FAILED TollCollector.collect", e);
        }
    }

    public void finish() throws InterruptedException {
        timer.shutdown();
        if (!timer.awaitTermination(patience.toMillis(), TimeUnit.MILLISECONDS)) {
            timer.shutdownNow();
        }
    }
}
