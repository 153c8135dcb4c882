package com.example.inventory.jobs;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.redis.core.StringRedisTemplate;

public abstract class LockedJob {
    @Autowired private StringRedisTemplate redis;
    protected abstract void work() throws InterruptedException;

    protected void withLock(String key) throws InterruptedException {
        if (Boolean.TRUE.equals(redis.opsForValue().setIfAbsent(key, "1", Duration.ofMinutes(5)))) {
            try {
                work();
            } finally {
                redis.delete(key);
            }
        }
    }
}
