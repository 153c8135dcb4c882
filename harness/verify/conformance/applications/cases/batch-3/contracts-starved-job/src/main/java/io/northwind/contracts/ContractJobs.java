package io.northwind.contracts;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class ContractJobs {
    private static final Logger log = LoggerFactory.getLogger(ContractJobs.class);

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    public void expire() {
        log.info("START ContractJobs.expire");
        try {
            Thread.sleep(6000);
            log.info("END ContractJobs.expire");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ContractJobs.expire");
        } catch (Exception e) {
            log.error("FAILED ContractJobs.expire", e);
        }
    }

    @Scheduled(initialDelay = 1000, fixedRate = 20_000)
    public void heartbeat() {
        log.info("START ContractJobs.heartbeat");
        try {
            Thread.sleep(100);
            log.info("END ContractJobs.heartbeat");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ContractJobs.heartbeat");
        } catch (Exception e) {
            log.error("FAILED ContractJobs.heartbeat", e);
        }
    }
}
