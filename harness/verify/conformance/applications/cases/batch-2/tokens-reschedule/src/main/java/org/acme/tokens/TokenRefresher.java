package org.acme.tokens;

import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.stereotype.Component;

@Component
public class TokenRefresher {
    private static final Logger log = LoggerFactory.getLogger(TokenRefresher.class);

    private final TaskScheduler scheduler;
    private ScheduledFuture<?> future;

    public TokenRefresher(TaskScheduler scheduler) {
        this.scheduler = scheduler;
    }

    @EventListener(ApplicationReadyEvent.class)
    public void start() {
        future = scheduler.scheduleWithFixedDelay(this::refresh, Duration.ofMinutes(50));
    }

    private void refresh() {
        log.info("START TokenRefresher.refresh");
        try {
            Thread.sleep(5000);
            log.info("END TokenRefresher.refresh");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TokenRefresher.refresh");
        } catch (Exception e) {
            log.error("FAILED TokenRefresher.refresh", e);
        }
    }

    @PreDestroy
    public void stop() {
        if (future != null) {
            future.cancel(true);
        }
    }
}
