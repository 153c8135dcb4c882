package com.example.scores;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class ScoresApplication {
    public static void main(String[] args) {
        SpringApplication.run(ScoresApplication.class, args);
    }
}
