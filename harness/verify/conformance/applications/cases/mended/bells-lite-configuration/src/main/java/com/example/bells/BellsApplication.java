package com.example.bells;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class BellsApplication {
    public static void main(String[] args) {
        SpringApplication.run(BellsApplication.class, args);
    }
}
