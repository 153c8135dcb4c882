package com.example.rooms;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Rooms {
    private static final Logger log = LoggerFactory.getLogger(Rooms.class);

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void clean() {
        JdbcTemplate jdbc = Beans.get(JdbcTemplate.class);
        log.info("START Rooms.clean");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                jdbc.execute("select 1");
            }
            log.info("END Rooms.clean");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Rooms.clean");
        } catch (RuntimeException e) {
            log.error("FAILED Rooms.clean", e);
        }
    }
}
