package com.example.photos;

import java.util.concurrent.ExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.CommandLineRunner;
import org.springframework.stereotype.Component;

@Component
public class Photos implements CommandLineRunner {
    private static final Logger log = LoggerFactory.getLogger(Photos.class);

    private final ExecutorService pool;

    Photos(@Qualifier("photoPool") ExecutorService pool) {
        this.pool = pool;
    }

    @Override
    public void run(String... args) {
        pool.submit(this::resize);
    }

    void resize() {
        log.info("START Photos.resize");
        try {
            Thread.sleep(6000);
            log.info("END Photos.resize");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Photos.resize");
        }
    }
}
