package org.acme.events;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class EventWriter {
    private final BlockingQueue<String> queue = new LinkedBlockingQueue<>();
    private final Thread consumer = new Thread(this::consume, "event-writer");

    @PostConstruct
    void start() {
        consumer.setDaemon(true);
        consumer.start();
    }

    public void offer(String event) {
        queue.add(event);
    }

    private void consume() {
        try {
            while (true) {
                write(queue.take());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void write(String event) throws InterruptedException {
        log.info("START EventWriter.write");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED EventWriter.write");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED EventWriter.write", e);
            throw e;
        }
        log.info("END EventWriter.write");
    }

    @PreDestroy
    void stop() throws InterruptedException {
        consumer.interrupt();
        consumer.join(2000);
    }
}
