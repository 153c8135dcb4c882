package com.example.permits;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class PermitsApplication {
    public static void main(String[] args) {
        SpringApplication.run(PermitsApplication.class, args);
    }
}
