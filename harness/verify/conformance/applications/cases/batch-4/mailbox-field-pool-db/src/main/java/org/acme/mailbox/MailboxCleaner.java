package org.acme.mailbox;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;

@Service
public class MailboxCleaner {
    private static final Logger log = LoggerFactory.getLogger(MailboxCleaner.class);

    private final BackgroundRunner background;
    private final JdbcTemplate jdbc;

    public MailboxCleaner(BackgroundRunner background, JdbcTemplate jdbc) {
        this.background = background;
        this.jdbc = jdbc;
    }

    @EventListener(ApplicationReadyEvent.class)
    public void onReady() {
        background.run(this::clean);
    }

    void clean() {
        log.info("START MailboxCleaner.clean");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                jdbc.execute("select 1");
            }
            log.info("END MailboxCleaner.clean");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED MailboxCleaner.clean");
        } catch (Exception e) {
            log.error("FAILED MailboxCleaner.clean", e);
        }
    }
}
