package io.northwind.tenants;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class TenantSync {
    private static final Logger log = LoggerFactory.getLogger(TenantSync.class);

    public void syncAll() {
        log.info("START TenantSync.syncAll");
        try {
            Thread.sleep(5000);
            log.info("END TenantSync.syncAll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TenantSync.syncAll");
        } catch (Exception e) {
            log.error("FAILED TenantSync.syncAll", e);
        }
    }
}
