package com.example.gates;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class Gates {
    private static final Logger log = LoggerFactory.getLogger(Gates.class);

    private final ExecutorService pool = new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new SynchronousQueue<>());

    @PostConstruct
    void begin() {
        pool.execute(() -> {
            while (!Thread.currentThread().isInterrupted()) {
                compute();
            }
        });
    }

    void compute() {
        log.info("START Gates.compute");
        long until = System.nanoTime() + 4_000_000_000L;
        while (System.nanoTime() < until) {
            Thread.onSpinWait();
        }
        log.info("END Gates.compute");
    }

    @PreDestroy
    void end() throws InterruptedException {
        pool.shutdownNow();
        pool.awaitTermination(10, TimeUnit.SECONDS);
    }
}
