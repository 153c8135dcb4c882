package com.example.lanes;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class LanesApplication {
    public static void main(String[] args) {
        SpringApplication.run(LanesApplication.class, args);
    }
}
