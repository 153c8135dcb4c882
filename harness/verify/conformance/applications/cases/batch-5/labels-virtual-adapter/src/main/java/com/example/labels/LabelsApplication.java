package com.example.labels;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class LabelsApplication {
    public static void main(String[] args) {
        SpringApplication.run(LabelsApplication.class, args);
    }
}
