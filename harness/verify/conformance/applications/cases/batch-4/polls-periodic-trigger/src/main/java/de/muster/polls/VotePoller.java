package de.muster.polls;

import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.support.PeriodicTrigger;
import org.springframework.stereotype.Component;

@Component
public class VotePoller implements InitializingBean, DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(VotePoller.class);

    @Autowired private TaskScheduler scheduler;
    private ScheduledFuture<?> polling;

    @Override
    public void afterPropertiesSet() {
        PeriodicTrigger trigger = new PeriodicTrigger(2, TimeUnit.MINUTES);
        trigger.setInitialDelay(0);
        polling = scheduler.schedule(this::poll, trigger);
    }

    private void poll() {
        log.info("START VotePoller.poll");
        try {
            Thread.sleep(5000);
            log.info("END VotePoller.poll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED VotePoller.poll");
        } catch (Exception e) {
            log.error("FAILED VotePoller.poll", e);
        }
    }

    @Override
    public void destroy() {
        polling.cancel(true);
    }
}
