package org.acme.usage.report;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class UsageReporter {
    private static final Logger log = LoggerFactory.getLogger(UsageReporter.class);

    private final JdbcClient jdbc;

    public UsageReporter(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Scheduled(fixedDelay = 900_000)
    public void report() {
        log.info("START UsageReporter.report");
        try {
            for (int day = 0; day < 6; day++) {
                Thread.sleep(1000);
                jdbc.sql("select 1").query(Integer.class).single();
            }
            log.info("END UsageReporter.report");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED UsageReporter.report");
        } catch (Exception e) {
            log.error("FAILED UsageReporter.report", e);
        }
    }
}
