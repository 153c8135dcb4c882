package com.example.sheets;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class SheetsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SheetsApplication.class, args);
    }
}
