package io.northwind.statements;

import java.util.List;
import java.util.concurrent.Executors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class StatementJob {
    private static final Logger log = LoggerFactory.getLogger(StatementJob.class);

    private final JdbcTemplate jdbc;

    StatementJob(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Scheduled(fixedDelayString = "PT6H")
    public void generate() {
        log.info("START StatementJob.generate");
        try {
            try (var executor = Executors.newVirtualThreadPerTaskExecutor()) {
                for (String account : List.of("a", "b", "c")) {
                    executor.submit(() -> render(account));
                }
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            log.info("END StatementJob.generate");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED StatementJob.generate");
        } catch (Exception e) {
            log.error("FAILED StatementJob.generate", e);
        }
    }

    private void render(String account) {
        log.info("START StatementJob.render");
        try {
            Thread.sleep(6000);
            jdbc.execute("select 1");
            log.info("END StatementJob.render");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED StatementJob.render");
        } catch (Exception e) {
            log.error("FAILED StatementJob.render", e);
        }
    }
}
