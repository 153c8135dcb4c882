package io.northwind.leaderboard;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.ZSetOperations;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Leaderboard {
    private static final Logger log = LoggerFactory.getLogger(Leaderboard.class);

    private final ZSetOperations<String, String> scores;

    public Leaderboard(StringRedisTemplate template) {
        scores = template.opsForZSet();
        scores.size("board");
    }

    @Async
    public void rebuild() {
        log.info("START Leaderboard.rebuild");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                scores.add("board", "p" + i, i);
            }
            log.info("END Leaderboard.rebuild");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Leaderboard.rebuild");
        } catch (Exception e) {
            log.error("FAILED Leaderboard.rebuild", e);
        }
    }
}
