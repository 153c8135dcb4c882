package io.northwind.snapshots;

import jakarta.annotation.PostConstruct;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

@Service
public class Snapshotter {
    private static final Logger log = LoggerFactory.getLogger(Snapshotter.class);

    private static final ExecutorService EXECUTOR = Executors.newSingleThreadExecutor();

    @PostConstruct
    void registerHook() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            EXECUTOR.shutdown();
            try {
                EXECUTOR.awaitTermination(1, TimeUnit.MINUTES);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }, "snapshot-drain"));
    }

    @EventListener(ApplicationReadyEvent.class)
    void first() {
        EXECUTOR.execute(this::snapshot);
    }

    void snapshot() {
        log.info("START Snapshotter.snapshot");
        try {
            Thread.sleep(6000);
            log.info("END Snapshotter.snapshot");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Snapshotter.snapshot");
        } catch (Exception e) {
            log.error("FAILED Snapshotter.snapshot", e);
        }
    }
}
