package de.muster.auctions;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Stats {
    @Scheduled(fixedDelay = 300_000, scheduler = "statsScheduler")
    public void rollUp() {
        log.info("START Stats.rollUp");
        try {
            Thread.sleep(7000);
            log.info("END Stats.rollUp");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Stats.rollUp");
        } catch (Exception e) {
            log.error("FAILED Stats.rollUp", e);
        }
    }
}
