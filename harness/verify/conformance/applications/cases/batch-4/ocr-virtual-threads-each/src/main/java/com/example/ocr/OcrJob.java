package com.example.ocr;

import java.util.List;
import java.util.stream.IntStream;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class OcrJob {
    @Scheduled(fixedDelay = 600_000)
    public void recognize() {
        log.info("START OcrJob.recognize");
        try {
            List<Thread> threads = IntStream.range(0, 3)
                                           .mapToObj(page -> Thread.startVirtualThread(() -> readPage(page)))
                                           .toList();
            for (Thread thread : threads) {
                thread.join();
            }
            log.info("END OcrJob.recognize");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED OcrJob.recognize");
        } catch (Exception e) {
            log.error("FAILED OcrJob.recognize", e);
        }
    }

    private void readPage(int page) {
        log.info("START OcrJob.readPage");
        try {
            Thread.sleep(6000);
            log.info("END OcrJob.readPage");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED OcrJob.readPage");
        } catch (Exception e) {
            log.error("FAILED OcrJob.readPage", e);
        }
    }
}
