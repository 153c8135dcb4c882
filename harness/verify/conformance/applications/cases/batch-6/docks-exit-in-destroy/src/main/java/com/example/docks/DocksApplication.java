package com.example.docks;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class DocksApplication {
    public static void main(String[] args) {
        SpringApplication.run(DocksApplication.class, args);
    }
}
