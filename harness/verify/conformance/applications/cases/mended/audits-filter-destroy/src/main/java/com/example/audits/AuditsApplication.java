package com.example.audits;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class AuditsApplication {
    public static void main(String[] args) {
        SpringApplication.run(AuditsApplication.class, args);
    }
}
