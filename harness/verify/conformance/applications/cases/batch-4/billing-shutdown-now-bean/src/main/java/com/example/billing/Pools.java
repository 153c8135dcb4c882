package com.example.billing;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class Pools {
    @Bean(destroyMethod = "shutdownNow")
    public ScheduledExecutorService billingScheduler() {
        return Executors.newScheduledThreadPool(2);
    }
}
