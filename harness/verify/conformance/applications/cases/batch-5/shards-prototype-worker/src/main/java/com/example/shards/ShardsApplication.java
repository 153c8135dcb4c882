package com.example.shards;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class ShardsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ShardsApplication.class, args);
    }
}
