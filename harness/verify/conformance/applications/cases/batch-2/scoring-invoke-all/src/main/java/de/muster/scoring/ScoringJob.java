package de.muster.scoring;

import jakarta.annotation.PreDestroy;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class ScoringJob {
    private final Scorer scorer;
    private final ExecutorService workers = Executors.newFixedThreadPool(4);

    @Scheduled(fixedDelay = 900_000)
    public void scoreAll() {
        log.info("START ScoringJob.scoreAll");
        try {
            List<Callable<Integer>> calls = new ArrayList<>();
            for (String segment : List.of("new", "loyal")) {
                calls.add(() -> scorer.score(segment));
            }
            workers.invokeAll(calls);
            log.info("END ScoringJob.scoreAll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ScoringJob.scoreAll");
        } catch (Exception e) {
            log.error("FAILED ScoringJob.scoreAll", e);
        }
    }

    @PreDestroy
    void close() {
        workers.shutdownNow();
    }
}
