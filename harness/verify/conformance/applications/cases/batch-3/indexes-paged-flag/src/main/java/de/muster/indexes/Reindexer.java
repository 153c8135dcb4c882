package de.muster.indexes;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Reindexer {
    private static final Logger log = LoggerFactory.getLogger(Reindexer.class);

    private static final int PAGES = 60;
    private final AtomicBoolean cancelled = new AtomicBoolean(false);

    @Scheduled(fixedDelay = 7_200_000)
    public void reindex() {
        log.info("START Reindexer.reindex");
        try {
            int page = 0;
            while (page < PAGES && !cancelled.get()) {
                indexPage(page);
                page++;
            }
            log.info("END Reindexer.reindex");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Reindexer.reindex");
        } catch (Exception e) {
            log.error("FAILED Reindexer.reindex", e);
        }
    }

    private void indexPage(int page) throws InterruptedException {
        Thread.sleep(500);
    }

    @EventListener
    public void on(ContextClosedEvent event) {
        cancelled.set(true);
    }
}
