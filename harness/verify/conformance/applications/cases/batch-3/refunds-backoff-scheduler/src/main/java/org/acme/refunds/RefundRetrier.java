package org.acme.refunds;

import java.time.Duration;
import java.time.Instant;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class RefundRetrier {
    private static final int MAX_ATTEMPTS = 4;
    private final TaskScheduler taskScheduler;

    @Scheduled(fixedDelay = 600_000)
    public void scan() {
        log.info("START RefundRetrier.scan");
        try {
            Thread.sleep(200);
            retryLater("r-1", 1);
            log.info("END RefundRetrier.scan");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED RefundRetrier.scan");
        } catch (Exception e) {
            log.error("FAILED RefundRetrier.scan", e);
        }
    }

    private void retryLater(String refund, int attempt) {
        Duration backoff = Duration.ofSeconds(10).multipliedBy(attempt);
        log.info("QUEUED RefundRetrier.attempt");
        taskScheduler.schedule(() -> attempt(refund, attempt), Instant.now().plus(backoff));
    }

    private void attempt(String refund, int attempt) {
        log.info("START RefundRetrier.attempt");
        try {
            Thread.sleep(500);
            if (attempt < MAX_ATTEMPTS) {
                retryLater(refund, attempt + 1);
            }
            log.info("END RefundRetrier.attempt");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED RefundRetrier.attempt");
        } catch (Exception e) {
            log.error("FAILED RefundRetrier.attempt", e);
        }
    }
}
