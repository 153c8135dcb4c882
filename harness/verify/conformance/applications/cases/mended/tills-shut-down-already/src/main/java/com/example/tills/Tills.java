package com.example.tills;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Component
public class Tills {
    private static final Logger log = LoggerFactory.getLogger(Tills.class);

    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    @EventListener(ApplicationReadyEvent.class)
    void begin() {
        pool.execute(this::count);
    }

    void count() {
        log.info("START Tills.count");
        try {
            Thread.sleep(6000);
            log.info("END Tills.count");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Tills.count");
        }
    }

    @EventListener(ContextClosedEvent.class)
    void refuseMore() {
        pool.shutdown();
    }

    @PreDestroy
    void drain() throws InterruptedException {
        if (!pool.isShutdown()) {
            pool.shutdown();
            pool.awaitTermination(15, TimeUnit.SECONDS);
        }
    }
}
