package com.example.draws;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class DrawsApplication {
    public static void main(String[] args) {
        SpringApplication.run(DrawsApplication.class, args);
    }
}
