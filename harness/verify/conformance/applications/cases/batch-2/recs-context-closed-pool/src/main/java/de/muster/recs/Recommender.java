package de.muster.recs;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.CommandLineRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class Recommender implements CommandLineRunner {
    private static final Logger log = LoggerFactory.getLogger(Recommender.class);

    @Autowired private JdbcTemplate jdbc;

    @Async
    @Override
    public void run(String... args) {
        train();
    }

    private void train() {
        log.info("START Recommender.train");
        try {
            Thread.sleep(6000);
            jdbc.execute("select 1");
            log.info("END Recommender.train");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Recommender.train");
        } catch (Exception e) {
            log.error("FAILED Recommender.train", e);
        }
    }
}
