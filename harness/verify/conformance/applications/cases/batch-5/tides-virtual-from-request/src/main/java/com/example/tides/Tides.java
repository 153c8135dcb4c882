package com.example.tides;

import jakarta.annotation.PreDestroy;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class Tides {
    private static final Logger log = LoggerFactory.getLogger(Tides.class);

    private final List<Thread> forecasts = new CopyOnWriteArrayList<>();

    @PostMapping("/forecasts")
    void begin() {
        forecasts.add(Thread.ofVirtual().name("forecast").start(this::forecast));
    }

    void forecast() {
        log.info("START Tides.forecast");
        try {
            Thread.sleep(6000);
            log.info("END Tides.forecast");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Tides.forecast");
        }
    }

    @PreDestroy
    void finish() throws InterruptedException {
        for (Thread each : forecasts) {
            each.join(Duration.ofSeconds(15));
        }
    }
}
