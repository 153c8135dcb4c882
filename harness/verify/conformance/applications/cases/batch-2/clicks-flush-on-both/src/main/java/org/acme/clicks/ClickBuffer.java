package org.acme.clicks;

import jakarta.annotation.PreDestroy;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class ClickBuffer {
    private static final Logger log = LoggerFactory.getLogger(ClickBuffer.class);

    private final JdbcTemplate jdbc;

    public ClickBuffer(JdbcTemplate jdbc) {
        this.jdbc = jdbc;
    }

    @Scheduled(fixedDelay = 30_000)
    public void flush() {
        log.info("START ClickBuffer.flush");
        try {
            Thread.sleep(2000);
            jdbc.execute("select 1");
            log.info("END ClickBuffer.flush");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ClickBuffer.flush");
        } catch (Exception e) {
            log.error("FAILED ClickBuffer.flush", e);
        }
    }

    @PreDestroy
    public void onShutdown() {
        log.info("Flushing before shutdown");
        flush();
    }
}
