package com.example.cranes;

import java.time.Duration;
import org.springframework.boot.task.ThreadPoolTaskSchedulerBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

@Configuration
public class SchedulerConfig {
    @Bean
    @Primary
    ThreadPoolTaskScheduler quickScheduler(ThreadPoolTaskSchedulerBuilder builder) {
        return builder.poolSize(2).build();
    }

    @Bean
    ThreadPoolTaskScheduler slowScheduler(ThreadPoolTaskSchedulerBuilder builder) {
        return builder.awaitTermination(true).awaitTerminationPeriod(Duration.ofSeconds(20)).build();
    }
}
