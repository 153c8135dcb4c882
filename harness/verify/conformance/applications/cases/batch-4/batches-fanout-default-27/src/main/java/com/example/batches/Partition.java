package com.example.batches;

import java.util.concurrent.CompletableFuture;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class Partition {
    @Async
    public CompletableFuture<Integer> process(int number) {
        log.info("START Partition.process");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED Partition.process");
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (RuntimeException e) {
            log.error("FAILED Partition.process", e);
            throw e;
        }
        log.info("END Partition.process");
        return CompletableFuture.completedFuture(number);
    }
}
