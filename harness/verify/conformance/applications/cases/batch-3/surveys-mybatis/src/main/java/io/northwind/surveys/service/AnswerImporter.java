package io.northwind.surveys.service;

import io.northwind.surveys.mapper.AnswerMapper;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
@RequiredArgsConstructor
public class AnswerImporter {
    private final AnswerMapper answerMapper;

    @Async
    public void importAnswers() {
        log.info("START AnswerImporter.importAnswers");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                answerMapper.count();
            }
            log.info("END AnswerImporter.importAnswers");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED AnswerImporter.importAnswers");
        } catch (Exception e) {
            log.error("FAILED AnswerImporter.importAnswers", e);
        }
    }
}
