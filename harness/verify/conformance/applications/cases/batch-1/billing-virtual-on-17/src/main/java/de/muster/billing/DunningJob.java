package de.muster.billing;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class DunningJob {
    @Scheduled(initialDelay = 500, fixedRate = 3_600_000)
    public void remind() {
        log.info("START DunningJob.remind");
        try {
            Thread.sleep(6000);
            log.info("END DunningJob.remind");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED DunningJob.remind");
        } catch (Exception e) {
            log.error("FAILED DunningJob.remind", e);
        }
    }
}
