package com.example.alarms;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class Alarms {
    private static final Logger log = LoggerFactory.getLogger(Alarms.class);

    private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(1);

    @PostConstruct
    void begin() {
        timer.scheduleAtFixedRate(this::check, 0, 1, TimeUnit.HOURS);
    }

    void check() {
        log.info("START Alarms.check");
        try {
            Thread.sleep(4000);
            log.info("END Alarms.check");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Alarms.check");
        }
    }

    @PreDestroy
    void end() throws InterruptedException {
        timer.awaitTermination(1, TimeUnit.MINUTES);
        timer.shutdown();
    }
}
