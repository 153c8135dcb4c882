package com.example.meals;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class MealsApplication {
    public static void main(String[] args) {
        SpringApplication.run(MealsApplication.class, args);
    }
}
