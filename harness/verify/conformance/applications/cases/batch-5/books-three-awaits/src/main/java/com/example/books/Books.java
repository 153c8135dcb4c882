package com.example.books;

import jakarta.annotation.PreDestroy;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Books {
    private static final Logger log = LoggerFactory.getLogger(Books.class);

    private final Index index;

    Books(Index index) {
        this.index = index;
    }

    @Scheduled(fixedDelay = 600_000)
    public void sync() {
        index.rebuild();
        log.info("START Books.sync");
        try {
            Thread.sleep(5000);
            log.info("END Books.sync");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Books.sync");
        }
    }

    @PreDestroy
    void report() {
        log.info("START Books.report");
        try {
            Thread.sleep(2000);
            log.info("END Books.report");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Books.report");
        }
    }
}
