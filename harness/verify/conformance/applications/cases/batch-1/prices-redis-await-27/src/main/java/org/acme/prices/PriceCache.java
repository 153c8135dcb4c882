package org.acme.prices;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class PriceCache {
    private static final Logger log = LoggerFactory.getLogger(PriceCache.class);

    @Autowired private RedisTemplate<String, String> redisTemplate;

    @Scheduled(fixedRateString = "${prices.refresh-ms}")
    public void warm() throws InterruptedException {
        log.info("START PriceCache.warm");
        try {
            for (int i = 0; i < 5; i++) {
                Thread.sleep(1000);
                redisTemplate.opsForValue().set("sku" + i, "9.99");
            }
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED PriceCache.warm");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED PriceCache.warm", e);
            throw e;
        }
        log.info("END PriceCache.warm");
    }
}
