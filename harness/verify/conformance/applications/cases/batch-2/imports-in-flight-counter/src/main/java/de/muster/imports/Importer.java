package de.muster.imports;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Importer {
    private static final Logger log = LoggerFactory.getLogger(Importer.class);

    private final ReentrantLock busy = new ReentrantLock();

    @Scheduled(fixedDelay = 300_000)
    public void importFiles() {
        busy.lock();
        try {
            log.info("START Importer.importFiles");
            try {
                Thread.sleep(6000);
                log.info("END Importer.importFiles");
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                log.warn("INTERRUPTED Importer.importFiles");
            } catch (Exception e) {
                log.error("FAILED Importer.importFiles", e);
            }
        } finally {
            busy.unlock();
        }
    }

    @EventListener(ContextClosedEvent.class)
    public void waitForImport() throws InterruptedException {
        if (busy.tryLock(20, TimeUnit.SECONDS)) {
            busy.unlock();
        }
    }
}
