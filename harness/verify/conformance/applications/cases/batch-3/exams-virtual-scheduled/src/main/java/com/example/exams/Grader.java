package com.example.exams;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Grader {
    @Scheduled(fixedDelay = 600_000)
    public void grade() {
        log.info("START Grader.grade");
        try {
            Thread.sleep(6000);
            log.info("END Grader.grade");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Grader.grade");
        } catch (Exception e) {
            log.error("FAILED Grader.grade", e);
        }
    }
}
