package org.acme.metrics;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Component
public class MetricsPusher {
    private static final Logger log = LoggerFactory.getLogger(MetricsPusher.class);

    private static final long PERIOD_SECONDS = 60;
    private ScheduledExecutorService scheduler;

    @PostConstruct
    public void init() {
        scheduler = Executors.newSingleThreadScheduledExecutor();
    }

    @EventListener
    public void onReady(ApplicationReadyEvent event) {
        scheduler.scheduleAtFixedRate(this::push, 0, PERIOD_SECONDS, TimeUnit.SECONDS);
    }

    void push() {
        log.info("START MetricsPusher.push");
        try {
            Thread.sleep(5000);
            log.info("END MetricsPusher.push");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED MetricsPusher.push");
        } catch (Exception e) {
            log.error("FAILED MetricsPusher.push", e);
        }
    }

    @PreDestroy
    public void shutdown() {
        scheduler.shutdown();
        try {
            if (!scheduler.awaitTermination(15, TimeUnit.SECONDS)) {
                scheduler.shutdownNow();
            }
        } catch (InterruptedException e) {
            scheduler.shutdownNow();
            Thread.currentThread().interrupt();
        }
    }
}
