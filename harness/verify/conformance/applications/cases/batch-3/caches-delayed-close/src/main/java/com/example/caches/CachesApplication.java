package com.example.caches;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class CachesApplication {
    public static void main(String[] args) {
        SpringApplication.run(CachesApplication.class, args);
    }
}
