package com.example.lines;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class LinesApplication {
    public static void main(String[] args) {
        SpringApplication.run(LinesApplication.class, args);
    }
}
