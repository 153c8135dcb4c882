package com.example.units;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
public class Rates {
    private final LoadingCache<Integer, Integer> cache;

    Rates(JdbcTemplate jdbc) {
        cache = Caffeine.newBuilder().build(key -> jdbc.queryForObject("select 1", Integer.class));
    }

    int of(int unit) {
        return cache.get(unit);
    }
}
