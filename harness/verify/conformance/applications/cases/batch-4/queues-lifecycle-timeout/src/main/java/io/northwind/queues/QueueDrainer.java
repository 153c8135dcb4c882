package io.northwind.queues;

import lombok.extern.slf4j.Slf4j;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class QueueDrainer implements SmartLifecycle {
    private boolean started;

    @Override
    public void start() {
        started = true;
    }

    @Override
    public void stop() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void stop(Runnable callback) {
        new Thread(() -> {
            try {
                drain();
            } finally {
                started = false;
                callback.run();
            }
        }, "drainer").start();
    }

    private void drain() {
        log.info("START QueueDrainer.drain");
        try {
            Thread.sleep(8000);
            log.info("END QueueDrainer.drain");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED QueueDrainer.drain");
        } catch (Exception e) {
            log.error("FAILED QueueDrainer.drain", e);
        }
    }

    @Override
    public boolean isRunning() {
        return started;
    }
}
