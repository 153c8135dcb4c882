package de.muster.auctions;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Closer {
    @Scheduled(fixedDelay = 30_000)
    public void closeExpired() {
        log.info("START Closer.closeExpired");
        try {
            Thread.sleep(5000);
            log.info("END Closer.closeExpired");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Closer.closeExpired");
        } catch (Exception e) {
            log.error("FAILED Closer.closeExpired", e);
        }
    }
}
