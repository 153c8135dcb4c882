package com.example.exams;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class ExamsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ExamsApplication.class, args);
    }
}
