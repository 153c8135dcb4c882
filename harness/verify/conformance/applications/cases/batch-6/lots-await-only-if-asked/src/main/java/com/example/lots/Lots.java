package com.example.lots;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

@Component
public class Lots {
    private static final Logger log = LoggerFactory.getLogger(Lots.class);

    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    @Value("${lots.graceful:false}")
    private boolean graceful;

    @PostConstruct
    void begin() {
        pool.submit(this::draw);
    }

    void draw() {
        log.info("START Lots.draw");
        try {
            Thread.sleep(6000);
            log.info("END Lots.draw");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Lots.draw");
        }
    }

    @PreDestroy
    void end() throws InterruptedException {
        pool.shutdown();
        if (graceful) {
            pool.awaitTermination(15, TimeUnit.SECONDS);
        }
    }
}
