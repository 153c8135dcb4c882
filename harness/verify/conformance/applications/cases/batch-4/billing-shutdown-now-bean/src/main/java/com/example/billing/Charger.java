package com.example.billing;

import jakarta.annotation.PostConstruct;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

@Service
public class Charger {
    private static final Logger log = LoggerFactory.getLogger(Charger.class);

    @Autowired @Qualifier("billingScheduler") private ScheduledExecutorService scheduler;
    @Value("${billing.interval-seconds:300}") private long intervalSeconds;

    @PostConstruct
    public void schedule() {
        scheduler.scheduleWithFixedDelay(this::chargeAll, 1, intervalSeconds, TimeUnit.SECONDS);
    }

    public void chargeAll() {
        log.info("START Charger.chargeAll");
        try {
            Thread.sleep(6000);
            log.info("END Charger.chargeAll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Charger.chargeAll");
        } catch (Exception e) {
            log.error("FAILED Charger.chargeAll", e);
        }
    }
}
