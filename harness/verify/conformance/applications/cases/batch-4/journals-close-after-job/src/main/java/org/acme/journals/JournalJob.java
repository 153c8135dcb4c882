package org.acme.journals;

import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class JournalJob {
    private final Journal journal;

    @Scheduled(fixedDelay = 60_000)
    public void append() {
        log.info("START JournalJob.append");
        try {
            Thread.sleep(6000);
            journal.add("done");
            log.info("END JournalJob.append");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED JournalJob.append");
        } catch (Exception e) {
            log.error("FAILED JournalJob.append", e);
        }
    }
}
