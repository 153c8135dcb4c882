package de.muster.registry;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Registration {
    private static final Logger log = LoggerFactory.getLogger(Registration.class);

    @Scheduled(fixedRate = 30, timeUnit = TimeUnit.SECONDS)
    void heartbeat() {
        log.info("START Registration.heartbeat");
        try {
            Thread.sleep(200);
            log.info("END Registration.heartbeat");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Registration.heartbeat");
        } catch (Exception e) {
            log.error("FAILED Registration.heartbeat", e);
        }
    }

    @EventListener
    void deregister(ContextClosedEvent event) {
        log.info("START Registration.deregister");
        try {
            Thread.sleep(2000);
            log.info("END Registration.deregister");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Registration.deregister");
        } catch (Exception e) {
            log.error("FAILED Registration.deregister", e);
        }
    }
}
