package com.acme;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.TaskDecorator;
import org.springframework.scheduling.annotation.EnableAsync;

@Configuration
@EnableAsync
public class Pools {
    @Bean
    TaskDecorator logsHandOffs() {
        return work -> {
            Work.log("HANDED", "over");
            return work;
        };
    }
}
