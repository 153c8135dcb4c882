package com.example.texts;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Texts {
    private static final Logger log = LoggerFactory.getLogger(Texts.class);

    @Async
    @Scheduled(fixedRate = 300_000)
    public void send() {
        log.info("START Texts.send");
        try {
            Thread.sleep(6000);
            log.info("END Texts.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Texts.send");
        }
    }
}
