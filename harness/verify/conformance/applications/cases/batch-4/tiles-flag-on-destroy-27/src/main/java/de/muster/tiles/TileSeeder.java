package de.muster.tiles;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class TileSeeder implements DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(TileSeeder.class);

    private volatile boolean keepGoing = true;

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void seed() {
        log.info("START TileSeeder.seed");
        try {
            for (int zoom = 0; keepGoing && zoom < 50; zoom++) {
                Thread.sleep(400);
            }
            log.info("END TileSeeder.seed");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TileSeeder.seed");
        } catch (Exception e) {
            log.error("FAILED TileSeeder.seed", e);
        }
    }

    @Override
    public void destroy() {
        keepGoing = false;
    }
}
