package com.example.seals;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class SealsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SealsApplication.class, args);
    }
}
