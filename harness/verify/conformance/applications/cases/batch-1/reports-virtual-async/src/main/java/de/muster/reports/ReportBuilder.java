package de.muster.reports;

import java.util.concurrent.TimeUnit;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class ReportBuilder {
    @Async
    @Scheduled(fixedRate = 10, timeUnit = TimeUnit.MINUTES)
    public void build() {
        log.info("START ReportBuilder.build");
        try {
            Thread.sleep(6000);
            log.info("END ReportBuilder.build");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ReportBuilder.build");
        } catch (Exception e) {
            log.error("FAILED ReportBuilder.build", e);
        }
    }
}
