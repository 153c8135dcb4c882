package de.muster.sessions;

import java.util.concurrent.TimeUnit;
import lombok.AllArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@AllArgsConstructor
public class SessionSweeper {
    private SessionStore store;

    @Scheduled(fixedDelay = 5, timeUnit = TimeUnit.MINUTES)
    void sweep() {
        log.info("START SessionSweeper.sweep");
        try {
            for (int page = 0; page < 12; page++) {
                TimeUnit.MILLISECONDS.sleep(500);
                store.expire("p" + page);
            }
            log.info("END SessionSweeper.sweep");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED SessionSweeper.sweep");
        } catch (Exception e) {
            log.error("FAILED SessionSweeper.sweep", e);
        }
    }
}
