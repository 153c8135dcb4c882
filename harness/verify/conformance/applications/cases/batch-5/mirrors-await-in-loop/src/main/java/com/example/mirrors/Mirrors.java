package com.example.mirrors;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

@Component
public class Mirrors implements SmartInitializingSingleton, AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Mirrors.class);

    private final ExecutorService pool = Executors.newCachedThreadPool();
    private final TransactionTemplate transactions;

    Mirrors(TransactionTemplate transactions) {
        this.transactions = transactions;
    }

    @Override
    public void afterSingletonsInstantiated() {
        pool.execute(this::mirror);
    }

    void mirror() {
        log.info("START Mirrors.mirror");
        try {
            for (int i = 0; i < 7; i++) {
                Thread.sleep(1000);
                transactions.executeWithoutResult(status -> {});
            }
            log.info("END Mirrors.mirror");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Mirrors.mirror");
        } catch (RuntimeException e) {
            log.error("FAILED Mirrors.mirror", e);
        }
    }

    @Override
    public void close() throws InterruptedException {
        pool.shutdown();
        while (!pool.awaitTermination(1, TimeUnit.SECONDS)) {
            log.info("still mirroring");
        }
    }
}
