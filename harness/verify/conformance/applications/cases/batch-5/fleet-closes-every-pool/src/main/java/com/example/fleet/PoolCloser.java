package com.example.fleet;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;
import org.springframework.stereotype.Component;

@Component
public class PoolCloser implements ApplicationListener<ContextClosedEvent> {
    @Autowired
    private List<ThreadPoolTaskExecutor> pools;

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        for (ThreadPoolTaskExecutor pool : pools) {
            pool.getThreadPoolExecutor().shutdown();
            try {
                pool.getThreadPoolExecutor().awaitTermination(12, TimeUnit.SECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
