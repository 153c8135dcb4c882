package io.northwind.quotas;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class QuotaReset {
    private static final Logger log = LoggerFactory.getLogger(QuotaReset.class);

    public void reset() {
        log.info("START QuotaReset.reset");
        try {
            Thread.sleep(5000);
            log.info("END QuotaReset.reset");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED QuotaReset.reset");
        } catch (Exception e) {
            log.error("FAILED QuotaReset.reset", e);
        }
    }
}
