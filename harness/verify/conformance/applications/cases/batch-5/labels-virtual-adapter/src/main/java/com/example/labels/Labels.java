package com.example.labels;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Labels {
    private static final Logger log = LoggerFactory.getLogger(Labels.class);

    @Async
    public void print() {
        log.info("START Labels.print");
        try {
            Thread.sleep(6000);
            log.info("END Labels.print");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Labels.print");
        }
    }
}
