package com.example.permits;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Permits {
    private static final Logger log = LoggerFactory.getLogger(Permits.class);

    @Async
    @EventListener(ApplicationStartedEvent.class)
    public void renew() {
        log.info("START Permits.renew");
        try {
            Thread.sleep(6000);
            log.info("END Permits.renew");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Permits.renew");
        }
    }
}
