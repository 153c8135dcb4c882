package com.example.lots;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class LotsApplication {
    public static void main(String[] args) {
        SpringApplication.run(LotsApplication.class, args);
    }
}
