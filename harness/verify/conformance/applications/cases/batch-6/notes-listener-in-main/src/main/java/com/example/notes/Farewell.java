package com.example.notes;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;

public class Farewell implements ApplicationListener<ContextClosedEvent> {
    private static final Logger log = LoggerFactory.getLogger(Farewell.class);

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        log.info("START Farewell.onApplicationEvent");
        try {
            Thread.sleep(8000);
            log.info("END Farewell.onApplicationEvent");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Farewell.onApplicationEvent");
        }
    }
}
