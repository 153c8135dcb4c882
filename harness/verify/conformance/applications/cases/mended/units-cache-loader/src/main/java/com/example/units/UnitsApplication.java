package com.example.units;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class UnitsApplication {
    public static void main(String[] args) {
        SpringApplication.run(UnitsApplication.class, args);
    }
}
