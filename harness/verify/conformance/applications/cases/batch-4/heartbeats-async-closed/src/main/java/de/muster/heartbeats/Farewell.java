package de.muster.heartbeats;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Farewell {
    private static final Logger log = LoggerFactory.getLogger(Farewell.class);

    @Scheduled(fixedRate = 30_000)
    public void beat() {
        log.debug("alive");
    }

    @Async
    @EventListener(ContextClosedEvent.class)
    public void announce() {
        log.info("START Farewell.announce");
        try {
            Thread.sleep(3000);
            log.info("END Farewell.announce");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Farewell.announce");
        } catch (Exception e) {
            log.error("FAILED Farewell.announce", e);
        }
    }
}
