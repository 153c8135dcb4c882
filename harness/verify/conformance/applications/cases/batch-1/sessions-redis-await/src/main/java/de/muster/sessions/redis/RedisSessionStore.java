package de.muster.sessions.redis;

import de.muster.sessions.SessionStore;
import lombok.RequiredArgsConstructor;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Repository;

@Repository
@RequiredArgsConstructor
class RedisSessionStore implements SessionStore {
    private final StringRedisTemplate redis;

    @Override
    public void expire(String id) {
        redis.delete("session:" + id);
    }
}
