package com.example.logs;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class LogsApplication {
    public static void main(String[] args) {
        SpringApplication.run(LogsApplication.class, args);
    }
}
