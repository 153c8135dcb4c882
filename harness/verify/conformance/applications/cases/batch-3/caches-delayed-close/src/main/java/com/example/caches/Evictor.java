package com.example.caches;

import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.CommandLineRunner;
import org.springframework.stereotype.Component;

@Component
public class Evictor implements CommandLineRunner {
    private static final Logger log = LoggerFactory.getLogger(Evictor.class);

    private final ScheduledExecutorService scheduler;

    public Evictor(ScheduledExecutorService scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    public void run(String... args) {
        log.info("QUEUED Evictor.evict");
        scheduler.schedule(this::evict, 10, TimeUnit.MINUTES);
    }

    private void evict() {
        log.info("START Evictor.evict");
        try {
            Thread.sleep(500);
            log.info("END Evictor.evict");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Evictor.evict");
        } catch (Exception e) {
            log.error("FAILED Evictor.evict", e);
        }
    }
}
