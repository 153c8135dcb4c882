package com.example.nudges;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class NudgesApplication {
    public static void main(String[] args) {
        SpringApplication.run(NudgesApplication.class, args);
    }
}
