package com.example.books;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Index {
    private static final Logger log = LoggerFactory.getLogger(Index.class);

    private final JdbcTemplate jdbc;

    Index(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Async("indexPool")
    public void rebuild() {
        log.info("START Index.rebuild");
        try {
            for (int i = 0; i < 7; i++) {
                Thread.sleep(1000);
                jdbc.execute("select 1");
            }
            log.info("END Index.rebuild");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Index.rebuild");
        } catch (RuntimeException e) {
            log.error("FAILED Index.rebuild", e);
        }
    }
}
