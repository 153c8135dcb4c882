package com.example.pages;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class PagesApplication {
    public static void main(String[] args) {
        SpringApplication.run(PagesApplication.class, args);
    }
}
