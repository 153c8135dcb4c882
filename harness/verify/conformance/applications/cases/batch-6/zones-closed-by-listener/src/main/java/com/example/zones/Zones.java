package com.example.zones;

import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Zones {
    private static final Logger log = LoggerFactory.getLogger(Zones.class);

    private final java.io.Writer out = new java.io.BufferedWriter(java.io.Writer.nullWriter());

    @Scheduled(fixedDelay = 600_000)
    void export() {
        log.info("START Zones.export");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                write();
            }
            log.info("END Zones.export");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Zones.export");
        } catch (RuntimeException e) {
            log.error("FAILED Zones.export", e);
        }
    }

    private void write() {
        try {
            out.write("zone");
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    @EventListener(ContextClosedEvent.class)
    void close() throws IOException {
        out.close();
    }
}
