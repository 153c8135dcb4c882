package com.example.shards;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Scope;
import org.springframework.stereotype.Component;

@Component
@Scope("prototype")
public class ShardWorker {
    private static final Logger log = LoggerFactory.getLogger(ShardWorker.class);

    private final ExecutorService pool = Executors.newSingleThreadExecutor();

    void begin() {
        pool.submit(this::copy);
    }

    void copy() {
        log.info("START ShardWorker.copy");
        try {
            Thread.sleep(6000);
            log.info("END ShardWorker.copy");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ShardWorker.copy");
        }
    }

    @PreDestroy
    void drain() throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(20, TimeUnit.SECONDS);
    }
}
