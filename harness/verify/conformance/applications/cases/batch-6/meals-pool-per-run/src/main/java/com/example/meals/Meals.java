package com.example.meals;

import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Meals {
    private static final Logger log = LoggerFactory.getLogger(Meals.class);

    @Scheduled(fixedDelay = 600_000)
    public void plan() {
        log.info("START Meals.plan");
        ExecutorService pool = Executors.newFixedThreadPool(3);
        List.of("north", "south", "east").forEach(region -> pool.submit(() -> cook(region)));
        pool.shutdown();
        log.info("END Meals.plan");
    }

    void cook(String region) {
        log.info("START Meals.cook");
        try {
            Thread.sleep(6000);
            log.info("END Meals.cook");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Meals.cook");
        }
    }
}
