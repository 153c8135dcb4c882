package org.acme.exports;

import jakarta.annotation.Resource;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.stereotype.Service;

@Service
public class Exporter implements ApplicationListener<ApplicationReadyEvent> {
    private static final Logger log = LoggerFactory.getLogger(Exporter.class);

    @Resource(name = "exportExecutor") private Executor executor;

    @Override
    public void onApplicationEvent(ApplicationReadyEvent event) {
        executor.execute(new Runnable() {
            @Override
            public void run() {
                export();
            }
        });
    }

    void export() {
        log.info("START Exporter.export");
        try {
            Thread.sleep(6000);
            log.info("END Exporter.export");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Exporter.export");
        } catch (Exception e) {
            log.error("FAILED Exporter.export", e);
        }
    }
}
