package com.example.visits;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Component;

@Component
public class Visits implements InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(Visits.class);

    @Autowired
    private ObjectProvider<JdbcTemplate> jdbc;

    @Override
    public void afterPropertiesSet() {
        JdbcTemplate template = jdbc.getObject();
        template.execute("select 1");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> save(template), "save-visits"));
    }

    void save(JdbcTemplate template) {
        log.info("START Visits.save");
        try {
            for (int i = 0; i < 3; i++) {
                Thread.sleep(1000);
                template.execute("select 1");
            }
            log.info("END Visits.save");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Visits.save");
        } catch (RuntimeException e) {
            log.error("FAILED Visits.save", e);
        }
    }
}
