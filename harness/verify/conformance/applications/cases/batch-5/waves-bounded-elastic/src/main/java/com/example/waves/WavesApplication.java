package com.example.waves;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class WavesApplication {
    public static void main(String[] args) {
        SpringApplication.run(WavesApplication.class, args);
    }
}
