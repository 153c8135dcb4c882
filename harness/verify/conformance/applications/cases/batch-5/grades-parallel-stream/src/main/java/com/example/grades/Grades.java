package com.example.grades;

import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Grades {
    private static final Logger log = LoggerFactory.getLogger(Grades.class);

    private final NamedParameterJdbcTemplate jdbc;

    Grades(NamedParameterJdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Scheduled(fixedDelay = 1, timeUnit = TimeUnit.HOURS)
    public void recompute() {
        log.info("START Grades.recompute");
        List.of("a").parallelStream().forEach(this::recomputeClass);
        log.info("END Grades.recompute");
    }

    private void recomputeClass(String name) {
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        jdbc.queryForObject("select 1", Map.of(), Integer.class);
    }
}
