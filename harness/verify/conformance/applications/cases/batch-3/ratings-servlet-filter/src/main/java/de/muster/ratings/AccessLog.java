package de.muster.ratings;

import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class AccessLog {
    private final AccessEntries entries;

    @Async
    public void store(String path) {
        log.info("START AccessLog.store");
        try {
            Thread.sleep(5000);
            entries.saveAndFlush(new AccessEntry());
            log.info("END AccessLog.store");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED AccessLog.store");
        } catch (Exception e) {
            log.error("FAILED AccessLog.store", e);
        }
    }
}
