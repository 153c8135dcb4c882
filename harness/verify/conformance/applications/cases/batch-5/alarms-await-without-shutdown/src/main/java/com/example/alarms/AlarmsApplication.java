package com.example.alarms;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class AlarmsApplication {
    public static void main(String[] args) {
        SpringApplication.run(AlarmsApplication.class, args);
    }
}
