package com.example.texts;

import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.scheduling.annotation.AsyncConfigurer;
import org.springframework.scheduling.annotation.EnableAsync;

@Configuration
@EnableAsync
public class AsyncConfig implements AsyncConfigurer {
    @Bean
    @Override
    public SimpleAsyncTaskExecutor getAsyncExecutor() {
        var executor = new SimpleAsyncTaskExecutor("text-");
        executor.setVirtualThreads(true);
        executor.setTaskTerminationTimeout(Duration.ofSeconds(15).toMillis());
        return executor;
    }
}
