package de.muster.stats;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class StatsService {
    private static final Logger log = LoggerFactory.getLogger(StatsService.class);

    @Async
    public void aggregate() {
        log.info("START StatsService.aggregate");
        try {
            Thread.sleep(6000);
            log.info("END StatsService.aggregate");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED StatsService.aggregate");
        } catch (Exception e) {
            log.error("FAILED StatsService.aggregate", e);
        }
    }
}
