package com.example.backups;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class BackupsApplication {
    public static void main(String[] args) {
        SpringApplication.run(BackupsApplication.class, args);
    }
}
