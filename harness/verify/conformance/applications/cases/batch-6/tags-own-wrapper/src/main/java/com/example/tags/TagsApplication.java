package com.example.tags;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class TagsApplication {
    public static void main(String[] args) {
        SpringApplication.run(TagsApplication.class, args);
    }
}
