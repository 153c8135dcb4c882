package com.example.texts;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class TextsApplication {
    public static void main(String[] args) {
        SpringApplication.run(TextsApplication.class, args);
    }
}
