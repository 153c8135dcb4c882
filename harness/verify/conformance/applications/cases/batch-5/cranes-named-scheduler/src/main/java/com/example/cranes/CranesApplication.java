package com.example.cranes;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class CranesApplication {
    public static void main(String[] args) {
        SpringApplication.run(CranesApplication.class, args);
    }
}
