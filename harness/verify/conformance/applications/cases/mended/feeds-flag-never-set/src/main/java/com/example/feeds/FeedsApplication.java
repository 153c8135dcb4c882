package com.example.feeds;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class FeedsApplication {
    public static void main(String[] args) {
        SpringApplication.run(FeedsApplication.class, args);
    }
}
