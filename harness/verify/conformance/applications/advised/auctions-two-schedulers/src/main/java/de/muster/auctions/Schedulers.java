package de.muster.auctions;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.scheduling.concurrent.ConcurrentTaskScheduler;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;

@Configuration
public class Schedulers {
    private final ScheduledExecutorService statsScheduler = Executors.newSingleThreadScheduledExecutor();

    @Bean
    @Primary
    ThreadPoolTaskScheduler taskScheduler() {
        var scheduler = new ThreadPoolTaskScheduler();
        scheduler.setPoolSize(2);
        return scheduler;
    }

    @Bean
    TaskScheduler statsScheduler() {
        return new ConcurrentTaskScheduler(statsScheduler);
    }

    @PreDestroy
    public void awaitStatsScheduler() throws InterruptedException {
        statsScheduler.shutdown();
        statsScheduler.awaitTermination(9000, TimeUnit.MILLISECONDS);
    }
}
