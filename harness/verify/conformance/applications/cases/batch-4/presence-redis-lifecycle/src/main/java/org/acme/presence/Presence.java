package org.acme.presence;

import java.time.Duration;
import lombok.Getter;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.context.SmartLifecycle;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class Presence implements SmartLifecycle {
    private final StringRedisTemplate redis;
    @Getter private volatile boolean running;

    @Override
    public void start() {
        redis.opsForSet().add("nodes", "a");
        running = true;
    }

    @Scheduled(initialDelay = 60_000, fixedRate = 60_000)
    void touch() {
        redis.expire("nodes", Duration.ofMinutes(5));
    }

    @Override
    public void stop() {
        log.info("START Presence.stop");
        try {
            Thread.sleep(1000);
            redis.opsForSet().remove("nodes", "a");
            log.info("END Presence.stop");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Presence.stop");
        } catch (Exception e) {
            log.error("FAILED Presence.stop", e);
        }
        running = false;
    }

    @Override
    public int getPhase() {
        return -100;
    }
}
