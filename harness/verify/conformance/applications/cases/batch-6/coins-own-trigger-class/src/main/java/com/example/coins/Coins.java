package com.example.coins;

import java.time.ZoneId;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.config.ScheduledTaskRegistrar;
import org.springframework.scheduling.support.CronTrigger;
import org.springframework.stereotype.Component;

@Component
public class Coins implements SchedulingConfigurer {
    private static final Logger log = LoggerFactory.getLogger(Coins.class);

    @Override
    public void configureTasks(ScheduledTaskRegistrar registrar) {
        registrar.addTriggerTask(this::mint, new EveryHour());
        registrar.addTriggerTask(this::audit, context -> new CronTrigger("0 0 4 1 1 *", ZoneId.of("Europe/Oslo")).nextExecution(context));
    }

    void mint() {
        log.info("START Coins.mint");
        try {
            Thread.sleep(9000);
            log.info("END Coins.mint");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Coins.mint");
        }
    }

    void audit() {
        log.info("START Coins.audit");
        try {
            Thread.sleep(2000);
            log.info("END Coins.audit");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Coins.audit");
        }
    }
}
