package com.example.search;

import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SearchConfig {
    @Bean
    IndexWriter indexWriter() {
        return new IndexWriter();
    }
}
