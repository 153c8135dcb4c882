package de.muster.licenses;

import jakarta.annotation.PreDestroy;
import java.util.TimerTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

@Component
public class LicenseChecker {
    private static final Logger log = LoggerFactory.getLogger(LicenseChecker.class);

    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1);

    @EventListener(ContextRefreshedEvent.class)
    public void schedule() {
        timer.scheduleWithFixedDelay(new TimerTask() {
            @Override
            public void run() {
                check();
            }
        }, 0, TimeUnit.HOURS.toMillis(1), TimeUnit.MILLISECONDS);
    }

    void check() {
        log.info("START LicenseChecker.check");
        try {
            Thread.sleep(6000);
            log.info("END LicenseChecker.check");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED LicenseChecker.check");
        } catch (Exception e) {
            log.error("FAILED LicenseChecker.check", e);
        }
    }

    @PreDestroy
    public void awaitTimer() throws InterruptedException {
        timer.shutdown();
        timer.awaitTermination(8000, TimeUnit.MILLISECONDS);
    }
}
