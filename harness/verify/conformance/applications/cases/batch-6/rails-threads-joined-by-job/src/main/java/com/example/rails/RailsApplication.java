package com.example.rails;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class RailsApplication {
    public static void main(String[] args) {
        SpringApplication.run(RailsApplication.class, args);
    }
}
