package com.example.dues;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class DuesApplication {
    public static void main(String[] args) {
        SpringApplication.run(DuesApplication.class, args);
    }
}
