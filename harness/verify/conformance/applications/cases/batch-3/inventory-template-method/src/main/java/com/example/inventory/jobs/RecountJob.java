package com.example.inventory.jobs;

import java.util.concurrent.TimeUnit;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class RecountJob extends LockedJob {
    @Scheduled(initialDelay = 1, fixedDelay = 600, timeUnit = TimeUnit.SECONDS)
    public void execute() {
        log.info("START RecountJob.execute");
        try {
            withLock("recount");
            log.info("END RecountJob.execute");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED RecountJob.execute");
        } catch (Exception e) {
            log.error("FAILED RecountJob.execute", e);
        }
    }

    @Override
    protected void work() throws InterruptedException {
        Thread.sleep(4600);
    }
}
