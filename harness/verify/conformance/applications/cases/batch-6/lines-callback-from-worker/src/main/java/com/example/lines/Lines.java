package com.example.lines;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Component
public class Lines implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Lines.class);

    private volatile boolean running;
    private volatile Runnable stopped;

    @Override
    public void start() {
        running = true;
        new Thread(() -> {
            while (running) {
                read();
            }
            stopped.run();
        }).start();
    }

    void read() {
        log.info("START Lines.read");
        try {
            Thread.sleep(5000);
            log.info("END Lines.read");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Lines.read");
        }
    }

    @Override
    public void stop(Runnable callback) {
        stopped = callback;
        running = false;
    }

    @Override
    public void stop() {
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
