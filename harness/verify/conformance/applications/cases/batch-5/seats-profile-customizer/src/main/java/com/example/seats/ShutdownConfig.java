package com.example.seats;

import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

@Configuration
public class ShutdownConfig {
    @Bean
    @Profile("!local")
    ThreadPoolTaskScheduler taskScheduler(@Value("${seats.patient:false}") boolean patient) {
        ThreadPoolTaskScheduler scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(2);
        if (patient) {
            scheduler.setWaitForTasksToCompleteOnShutdown(true);
            scheduler.setAwaitTerminationMillis(TimeUnit.SECONDS.toMillis(15));
        }
        return scheduler;
    }
}
