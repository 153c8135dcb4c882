package io.northwind.leases;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class LeaseKeeper implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(LeaseKeeper.class);

    private final AtomicBoolean held = new AtomicBoolean();

    @Scheduled(fixedRate = 15_000)
    void renew() {
        log.debug("Lease held: {}", held.get());
    }

    @Override
    public void start() {
        held.set(true);
    }

    @Override
    public void stop() {
        release();
    }

    @Override
    public void stop(Runnable callback) {
        CompletableFuture.runAsync(this::release).whenComplete((ok, error) -> callback.run());
    }

    private void release() {
        log.info("START LeaseKeeper.release");
        try {
            Thread.sleep(3000);
            held.set(false);
            log.info("END LeaseKeeper.release");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED LeaseKeeper.release");
        } catch (Exception e) {
            log.error("FAILED LeaseKeeper.release", e);
        }
    }

    @Override
    public boolean isRunning() {
        return held.get();
    }

    @Override
    public int getPhase() {
        return Integer.MAX_VALUE - 100;
    }
}
