package org.acme.settlement;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class SettlementTask implements Runnable {
    private static final Logger log = LoggerFactory.getLogger(SettlementTask.class);

    @Override
    public void run() {
        log.info("START SettlementTask.run");
        try {
            Thread.sleep(6000);
            log.info("END SettlementTask.run");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED SettlementTask.run");
        } catch (Exception e) {
            log.error("FAILED SettlementTask.run", e);
        }
    }
}
