package com.example.tickers;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class TickersApplication {
    public static void main(String[] args) {
        SpringApplication.run(TickersApplication.class, args);
    }
}
