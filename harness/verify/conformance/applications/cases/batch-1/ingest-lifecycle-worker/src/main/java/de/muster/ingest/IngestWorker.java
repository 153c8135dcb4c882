package de.muster.ingest;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Component
public class IngestWorker implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(IngestWorker.class);

    private final ExecutorService pool = Executors.newFixedThreadPool(1);
    private volatile boolean running;

    @Override
    public void start() {
        running = true;
        pool.execute(() -> {
            while (running) {
                ingest();
            }
        });
    }

    private void ingest() {
        log.info("START IngestWorker.ingest");
        try {
            Thread.sleep(4000);
            log.info("END IngestWorker.ingest");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED IngestWorker.ingest");
        } catch (Exception e) {
            log.error("FAILED IngestWorker.ingest", e);
        }
    }

    @Override
    public void stop() {
        running = false;
        pool.shutdown();
        try {
            pool.awaitTermination(20, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isRunning() {
        return running;
    }
}
