package com.example.crawler;

import com.example.crawler.util.Pauses;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Crawler {
    @Scheduled(fixedDelay = 600000)
    public void crawl() {
        log.info("START Crawler.crawl");
        try {
            for (int i = 0; i < 12; i++) {
                Pauses.quietly(500);
            }
            log.info("END Crawler.crawl");
        } catch (RuntimeException e) {
            log.error("FAILED Crawler.crawl", e);
        }
    }
}
