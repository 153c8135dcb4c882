package io.northwind.thumbnails;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class PoolConfiguration {
    @Bean(destroyMethod = "shutdown")
    ExecutorService resizePool() {
        return Executors.newFixedThreadPool(2);
    }
}
