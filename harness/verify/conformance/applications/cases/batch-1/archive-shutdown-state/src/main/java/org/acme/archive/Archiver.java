package org.acme.archive;

import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.acme.archive.support.ShutdownState;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class Archiver {
    private final ShutdownState state;

    @Scheduled(fixedDelay = 3_600_000)
    public void archive() {
        log.info("START Archiver.archive");
        try {
            for (int page = 0; page < 100; page++) {
                if (state.isShuttingDown()) {
                    log.info("Stopping at page {}", page);
                    break;
                }
                Thread.sleep(400);
            }
            log.info("END Archiver.archive");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Archiver.archive");
        } catch (Exception e) {
            log.error("FAILED Archiver.archive", e);
        }
    }
}
