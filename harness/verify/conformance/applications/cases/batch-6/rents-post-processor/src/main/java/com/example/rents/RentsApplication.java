package com.example.rents;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class RentsApplication {
    public static void main(String[] args) {
        SpringApplication.run(RentsApplication.class, args);
    }
}
