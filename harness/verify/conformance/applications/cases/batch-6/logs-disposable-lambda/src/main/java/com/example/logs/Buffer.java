package com.example.logs;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
public class Buffer {
    private static final Logger log = LoggerFactory.getLogger(Buffer.class);

    @Autowired
    private JdbcTemplate jdbc;

    void flush() {
        log.info("START Buffer.flush");
        try {
            for (int i = 0; i < 3; i++) {
                Thread.sleep(1000);
                jdbc.execute("select 1");
            }
            log.info("END Buffer.flush");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Buffer.flush");
        } catch (RuntimeException e) {
            log.error("FAILED Buffer.flush", e);
        }
    }
}
