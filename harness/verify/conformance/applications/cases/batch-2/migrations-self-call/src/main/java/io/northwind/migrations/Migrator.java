package io.northwind.migrations;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Migrator {
    private static final Logger log = LoggerFactory.getLogger(Migrator.class);

    @EventListener(ApplicationStartedEvent.class)
    public void onStarted() {
        migrate();
    }

    @Async
    public void migrate() {
        log.info("START Migrator.migrate");
        try {
            Thread.sleep(6000);
            log.info("END Migrator.migrate");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Migrator.migrate");
        } catch (Exception e) {
            log.error("FAILED Migrator.migrate", e);
        }
    }
}
