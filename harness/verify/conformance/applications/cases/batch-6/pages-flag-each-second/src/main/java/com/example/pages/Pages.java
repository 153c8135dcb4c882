package com.example.pages;

import java.util.ArrayDeque;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class Pages {
    private static final Logger log = LoggerFactory.getLogger(Pages.class);

    private volatile boolean closing;

    @Scheduled(fixedDelay = 600_000)
    void crawl() throws InterruptedException {
        log.info("START Pages.crawl");
        var left = new ArrayDeque<>(IntStream.range(0, 40).boxed().toList());
        while (!closing && left.poll() != null) {
            TimeUnit.SECONDS.sleep(1);
        }
        log.info("END Pages.crawl");
    }

    @EventListener(ContextClosedEvent.class)
    void close() {
        closing = true;
    }
}
