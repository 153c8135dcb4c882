package com.example.outbox;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

@Component
public class OutboxPublisher {
    private static final Logger log = LoggerFactory.getLogger(OutboxPublisher.class);

    private final JdbcClient jdbc;
    private final AtomicBoolean running = new AtomicBoolean(true);
    private Thread worker;

    OutboxPublisher(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @EventListener(ApplicationReadyEvent.class)
    void start() {
        worker = new Thread(() -> {
            while (running.get()) {
                publishBatch();
            }
        }, "outbox");
        worker.start();
    }

    private void publishBatch() {
        log.info("START OutboxPublisher.publishBatch");
        try {
            Thread.sleep(4000);
            jdbc.sql("update outbox set sent = true").update();
            log.info("END OutboxPublisher.publishBatch");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED OutboxPublisher.publishBatch");
        } catch (Exception e) {
            log.error("FAILED OutboxPublisher.publishBatch", e);
        }
    }

    @PreDestroy
    void stop() throws InterruptedException {
        running.set(false);
        worker.join(10_000);
    }
}
