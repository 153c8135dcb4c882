package com.example.batches;

import java.util.concurrent.CompletableFuture;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class BatchJob {
    private final Partition partition;

    @Scheduled(fixedDelay = 600_000)
    public void runAll() {
        log.info("START BatchJob.runAll");
        try {
            CompletableFuture<Integer> first = partition.process(1);
            CompletableFuture<Integer> second = partition.process(2);
            CompletableFuture.allOf(first, second).join();
            log.info("END BatchJob.runAll");
        } catch (RuntimeException e) {
            log.error("FAILED BatchJob.runAll", e);
        }
    }
}
