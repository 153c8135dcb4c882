package io.northwind.counters;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.atomic.LongAdder;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class ViewCounter {
    private final StringRedisTemplate redis;
    private final LongAdder views = new LongAdder();

    @Scheduled(fixedRate = 10_000)
    public void sample() {
        views.increment();
    }

    @PreDestroy
    public void flush() {
        log.info("START ViewCounter.flush");
        try {
            Thread.sleep(1000);
            redis.opsForValue().increment("views", views.sumThenReset());
            log.info("END ViewCounter.flush");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ViewCounter.flush");
        } catch (Exception e) {
            log.error("FAILED ViewCounter.flush", e);
        }
    }
}
