package com.example.rails;

import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Rails {
    private static final Logger log = LoggerFactory.getLogger(Rails.class);

    @Scheduled(fixedDelay = 600_000)
    public void inspect() throws InterruptedException {
        log.info("START Rails.inspect");
        List<Thread> threads = new ArrayList<>();
        for (int track = 0; track < 3; track++) {
            Thread thread = new Thread(this::measure);
            threads.add(thread);
            thread.start();
        }
        for (Thread thread : threads) {
            thread.join();
        }
        log.info("END Rails.inspect");
    }

    void measure() {
        log.info("START Rails.measure");
        try {
            Thread.sleep(6000);
            log.info("END Rails.measure");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Rails.measure");
        }
    }
}
