package com.example.fares;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class FaresApplication {
    public static void main(String[] args) {
        SpringApplication.run(FaresApplication.class, args);
    }
}
