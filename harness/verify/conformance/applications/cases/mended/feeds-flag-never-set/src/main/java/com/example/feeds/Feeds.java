package com.example.feeds;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Component
public class Feeds implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Feeds.class);

    private final AtomicBoolean running = new AtomicBoolean();
    private final Thread reader = new Thread(this::read);

    @Override
    public void start() {
        reader.start();
    }

    void read() {
        log.info("START Feeds.read");
        try {
            Thread.sleep(6000);
            log.info("END Feeds.read");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Feeds.read");
        }
    }

    @Override
    public void stop() {
        running.set(false);
        try {
            reader.join(15_000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running.get();
    }
}
