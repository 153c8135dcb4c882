package com.example.ropes;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class RopesApplication {
    public static void main(String[] args) {
        SpringApplication.run(RopesApplication.class, args);
    }
}
