package de.muster.digests;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class DigestJob {
    private static final Logger log = LoggerFactory.getLogger(DigestJob.class);

    @Scheduled(fixedDelay = 24 * 60 * 60 * 1000)
    public void send() {
        log.info("START DigestJob.send");
        try {
            Thread.sleep(6000);
            log.info("END DigestJob.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED DigestJob.send");
        } catch (Exception e) {
            log.error("FAILED DigestJob.send", e);
        }
    }
}
