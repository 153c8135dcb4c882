package com.example.trips;

import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class TripJob {
    private final ThreadPoolTaskExecutor farePool;
    private final FareCalculator fares;

    @Scheduled(fixedDelay = 600_000)
    public void settle() {
        log.info("START TripJob.settle");
        try {
            Thread.sleep(5000);
            Future<Integer> fare = farePool.submit(fares::price);
            log.info("Fare {}", fare.get(30, TimeUnit.SECONDS));
            log.info("END TripJob.settle");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED TripJob.settle");
        } catch (Exception e) {
            log.error("FAILED TripJob.settle", e);
        }
    }
}
