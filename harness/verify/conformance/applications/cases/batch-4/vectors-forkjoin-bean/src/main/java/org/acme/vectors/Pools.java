package org.acme.vectors;

import java.util.concurrent.ForkJoinPool;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class Pools {
    @Bean
    ForkJoinPool embeddingPool() {
        return new ForkJoinPool(4);
    }
}
