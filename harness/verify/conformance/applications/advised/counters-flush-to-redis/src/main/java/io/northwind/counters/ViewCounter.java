package io.northwind.counters;

import java.util.concurrent.atomic.LongAdder;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.context.SmartLifecycle;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class ViewCounter implements SmartLifecycle {
    private final StringRedisTemplate redis;
    private final LongAdder views = new LongAdder();
    private volatile boolean running;

    @Scheduled(fixedRate = 10_000)
    public void sample() {
        views.increment();
    }

    @Override
    public void start() {
        running = true;
    }

    @Override
    public void stop() {
        flush();
        running = false;
    }

    @Override
    public boolean isRunning() {
        return running;
    }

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
