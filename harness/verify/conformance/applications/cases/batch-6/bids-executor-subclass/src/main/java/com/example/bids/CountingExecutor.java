package com.example.bids;

import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

@Component("taskExecutor")
public class CountingExecutor extends ThreadPoolTaskExecutor {
    private final AtomicInteger submitted = new AtomicInteger();

    CountingExecutor() {
        setCorePoolSize(2);
        setWaitForTasksToCompleteOnShutdown(true);
        setAwaitTerminationSeconds(15);
    }

    @Override
    public void execute(Runnable task) {
        submitted.incrementAndGet();
        super.execute(task);
    }
}
