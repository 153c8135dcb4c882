package com.example.bids;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class BidsApplication {
    public static void main(String[] args) {
        SpringApplication.run(BidsApplication.class, args);
    }
}
