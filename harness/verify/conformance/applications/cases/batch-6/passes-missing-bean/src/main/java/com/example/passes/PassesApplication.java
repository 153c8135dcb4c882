package com.example.passes;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class PassesApplication {
    public static void main(String[] args) {
        SpringApplication.run(PassesApplication.class, args);
    }
}
