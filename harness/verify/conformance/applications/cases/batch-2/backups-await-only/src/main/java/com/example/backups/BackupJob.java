package com.example.backups;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class BackupJob {
    @Scheduled(initialDelayString = "${backup.initial-delay:1000}",
            fixedDelayString = "${backup.delay:86400000}")
    public void
    backUp() {
        log.info("START BackupJob.backUp");
        try {
            Thread.sleep(20_000);
            log.info("END BackupJob.backUp");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED BackupJob.backUp");
        } catch (Exception e) {
            log.error("FAILED BackupJob.backUp", e);
        }
    }
}
