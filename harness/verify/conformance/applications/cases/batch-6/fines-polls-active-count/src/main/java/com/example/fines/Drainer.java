package com.example.fines;

import java.util.concurrent.TimeUnit;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

@Component
public class Drainer implements ApplicationListener<ContextClosedEvent> {
    private final ThreadPoolTaskScheduler scheduler;

    Drainer(ThreadPoolTaskScheduler scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        for (int i = 0; i < 4 && scheduler.getActiveCount() > 0; i++) {
            try {
                TimeUnit.MILLISECONDS.sleep(500);
            } catch (InterruptedException e) {
                return;
            }
        }
    }
}
