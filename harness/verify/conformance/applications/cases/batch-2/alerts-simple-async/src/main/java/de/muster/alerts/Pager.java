package de.muster.alerts;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Pager {
    private static final Logger log = LoggerFactory.getLogger(Pager.class);

    @Async
    public void page(String text) {
        log.info("START Pager.page");
        try {
            Thread.sleep(6000);
            log.info("END Pager.page");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Pager.page");
        } catch (Exception e) {
            log.error("FAILED Pager.page", e);
        }
    }
}
