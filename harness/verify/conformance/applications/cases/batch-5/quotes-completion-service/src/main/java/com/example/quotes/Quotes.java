package com.example.quotes;

import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutorCompletionService;
import lombok.RequiredArgsConstructor;
import lombok.SneakyThrows;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class Quotes {
    private final ThreadPoolTaskExecutor quotePool;

    @Scheduled(fixedDelayString = "${quotes.every:PT1H}")
    @SneakyThrows
    public void collect() {
        log.info("START Quotes.collect");
        CompletionService<Integer> answers = new ExecutorCompletionService<>(quotePool);
        for (int insurer = 0; insurer < 3; insurer++) {
            answers.submit(this::ask, insurer);
        }
        for (int insurer = 0; insurer < 3; insurer++) {
            answers.take().get();
        }
        log.info("END Quotes.collect");
    }

    void ask() {
        log.info("START Quotes.ask");
        try {
            Thread.sleep(6000);
            log.info("END Quotes.ask");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Quotes.ask");
        }
    }
}
