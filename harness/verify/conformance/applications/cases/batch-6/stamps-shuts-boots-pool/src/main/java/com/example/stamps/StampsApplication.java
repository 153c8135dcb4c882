package com.example.stamps;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class StampsApplication {
    public static void main(String[] args) {
        SpringApplication.run(StampsApplication.class, args);
    }
}
