package de.muster.digests;

import java.time.Duration;
import org.springframework.boot.task.TaskSchedulerCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class SchedulerConfig {
    @Bean
    TaskSchedulerCustomizer gracefulScheduler() {
        return scheduler -> {
            scheduler.setWaitForTasksToCompleteOnShutdown(true);
            scheduler.setAwaitTerminationMillis(Duration.ofSeconds(15).toMillis());
        };
    }
}
