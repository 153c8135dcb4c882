package com.example.logs;

import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.JdbcTemplate;

@Configuration
public class FlushConfig {
    @Bean
    DisposableBean flusher(Buffer buffer) {
        return buffer::flush;
    }

    @Bean
    InitializingBean warmer(JdbcTemplate jdbc) {
        return () -> jdbc.execute("select 1");
    }
}
