package de.muster.scanners;

import java.util.concurrent.TimeUnit;
import lombok.SneakyThrows;
import lombok.extern.slf4j.Slf4j;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class FolderScanner {
    private Thread thread;
    private volatile boolean stopRequested;

    @EventListener(ApplicationReadyEvent.class)
    public void start() {
        thread = new Thread(this::watch);
        thread.setName("scanner");
        thread.start();
    }

    @SneakyThrows
    private void watch() {
        do {
            scan();
            if (!stopRequested) {
                Thread.sleep(200);
            }
        } while (!stopRequested);
    }

    void scan() {
        log.info("START FolderScanner.scan");
        try {
            Thread.sleep(4000);
            log.info("END FolderScanner.scan");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED FolderScanner.scan");
        } catch (Exception e) {
            log.error("FAILED FolderScanner.scan", e);
        }
    }

    @EventListener(ContextClosedEvent.class)
    @SneakyThrows
    public void stop() {
        stopRequested = true;
        thread.join(TimeUnit.SECONDS.toMillis(10));
    }
}
