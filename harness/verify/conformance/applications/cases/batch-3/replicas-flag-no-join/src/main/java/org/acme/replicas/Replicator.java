package org.acme.replicas;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Component
public class Replicator implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(Replicator.class);

    private final AtomicBoolean running = new AtomicBoolean();

    @Override
    public void start() {
        if (running.compareAndSet(false, true)) {
            Thread.ofPlatform().name("replicator").start(() -> {
                while (running.get()) {
                    copyChunk();
                }
            });
        }
    }

    private void copyChunk() {
        log.info("START Replicator.copyChunk");
        try {
            Thread.sleep(5000);
            log.info("END Replicator.copyChunk");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Replicator.copyChunk");
        } catch (Exception e) {
            log.error("FAILED Replicator.copyChunk", e);
        }
    }

    @Override
    public void stop() {
        running.set(false);
    }

    @Override
    public boolean isRunning() {
        return running.get();
    }
}
