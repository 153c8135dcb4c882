package com.example.mirrors;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class MirrorsApplication {
    public static void main(String[] args) {
        SpringApplication.run(MirrorsApplication.class, args);
    }
}
