package com.example.cards;

import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.async.DeferredResult;

@RestController
public class Cards {
    private static final Logger log = LoggerFactory.getLogger(Cards.class);

    @GetMapping("/card")
    DeferredResult<String> card() {
        DeferredResult<String> answer = new DeferredResult<>(20_000L);
        CompletableFuture.runAsync(this::draw).whenComplete((done, fault) -> answer.setResult("drawn"));
        return answer;
    }

    void draw() {
        log.info("START Cards.draw");
        try {
            Thread.sleep(6000);
            log.info("END Cards.draw");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Cards.draw");
        }
    }
}
