package de.muster.alerts;

import org.springframework.boot.ApplicationRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.AsyncTaskExecutor;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

@Configuration
public class AlertConfig {
    @Bean
    public AsyncTaskExecutor taskExecutor() {
        SimpleAsyncTaskExecutor executor = new SimpleAsyncTaskExecutor("alert-");
        executor.setVirtualThreads(true);
        executor.setTaskTerminationTimeout(15_000);
        return executor;
    }

    @Bean
    ApplicationRunner announce(Pager pager) {
        return args -> pager.page("deployed");
    }
}
