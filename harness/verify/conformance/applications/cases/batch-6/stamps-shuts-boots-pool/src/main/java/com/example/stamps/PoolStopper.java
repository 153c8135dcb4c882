package com.example.stamps;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

@Component
public class PoolStopper {
    @Autowired
    private ThreadPoolTaskScheduler scheduler;

    @EventListener(ContextClosedEvent.class)
    void stop() {
        scheduler.setWaitForTasksToCompleteOnShutdown(true);
        scheduler.setAwaitTerminationSeconds(15);
        scheduler.shutdown();
    }
}
