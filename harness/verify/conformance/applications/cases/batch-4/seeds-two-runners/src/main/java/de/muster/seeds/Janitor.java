package de.muster.seeds;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Janitor {
    @Scheduled(fixedDelay = 60_000)
    public void sweep() {
        log.info("START Janitor.sweep");
        try {
            Thread.sleep(4000);
            log.info("END Janitor.sweep");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Janitor.sweep");
        } catch (Exception e) {
            log.error("FAILED Janitor.sweep", e);
        }
    }
}
