package com.example.maps;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Tiles {
    private static final Logger log = LoggerFactory.getLogger(Tiles.class);

    private JdbcTemplate jdbc;

    @Autowired
    void setJdbc(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void render() {
        log.info("START Tiles.render");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                jdbc.execute("select 1");
            }
            log.info("END Tiles.render");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Tiles.render");
        } catch (RuntimeException e) {
            log.error("FAILED Tiles.render", e);
        }
    }
}
