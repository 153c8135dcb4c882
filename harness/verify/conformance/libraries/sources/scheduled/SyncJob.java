package com.acme;

import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
@EnableScheduling
public class SyncJob {
    @Scheduled(fixedDelay = 60_000)
    public void sync() {
        Work.run("SyncJob.sync");
    }
}
