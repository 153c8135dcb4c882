package org.acme.cleanup;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
@ConditionalOnProperty(name = "retention.enabled", havingValue = "true")
public class RetentionJob extends AbstractJob {
    private static final Logger log = LoggerFactory.getLogger(RetentionJob.class);

    @Scheduled(fixedDelayString = "PT1H")
    public void purge() {
        log.info("START RetentionJob.purge");
        try {
            inBatches(6);
            log.info("END RetentionJob.purge");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED RetentionJob.purge");
        } catch (Exception e) {
            log.error("FAILED RetentionJob.purge", e);
        }
    }
}
