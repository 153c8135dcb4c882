package com.example.traces;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.SpringApplication;
import org.springframework.stereotype.Component;

@Component
public class Traces {
    private static final Logger log = LoggerFactory.getLogger(Traces.class);

    Traces() {
        SpringApplication.getShutdownHandlers().add(this::upload);
    }

    void upload() {
        log.info("START Traces.upload");
        try {
            Thread.sleep(9000);
            log.info("END Traces.upload");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Traces.upload");
        }
    }
}
