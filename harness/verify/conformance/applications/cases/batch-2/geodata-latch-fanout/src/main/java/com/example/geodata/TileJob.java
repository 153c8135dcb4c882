package com.example.geodata;

import java.util.concurrent.CountDownLatch;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

@Component
public class TileJob {
    private static final Logger log = LoggerFactory.getLogger(TileJob.class);

    @Autowired private ThreadPoolTaskExecutor tileExecutor;

    @Scheduled(fixedDelay = 900_000)
    public void rebuild() {
        log.info("START TileJob.rebuild");
        try {
            CountDownLatch done = new CountDownLatch(3);
            for (int i = 0; i < 3; i++) {
                int zone = i;
                tileExecutor.execute(() -> {
                    try {
                        renderZone(zone);
                    } finally {
                        done.countDown();
                    }
                });
            }
            done.await();
            log.info("END TileJob.rebuild");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TileJob.rebuild");
        } catch (Exception e) {
            log.error("FAILED TileJob.rebuild", e);
        }
    }

    private void renderZone(int zone) {
        log.info("START TileJob.renderZone");
        try {
            Thread.sleep(6000);
            log.info("END TileJob.renderZone");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TileJob.renderZone");
        } catch (Exception e) {
            log.error("FAILED TileJob.renderZone", e);
        }
    }
}
