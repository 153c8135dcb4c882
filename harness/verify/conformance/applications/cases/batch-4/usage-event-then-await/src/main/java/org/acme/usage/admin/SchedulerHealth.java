package org.acme.usage.admin;

import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

@Component
public class SchedulerHealth {
    private final ThreadPoolTaskScheduler scheduler;

    public SchedulerHealth(ThreadPoolTaskScheduler scheduler) {
        this.scheduler = scheduler;
    }

    public int active() {
        return scheduler.getActiveCount();
    }
}
