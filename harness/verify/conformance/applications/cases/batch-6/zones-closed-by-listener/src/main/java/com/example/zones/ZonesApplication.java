package com.example.zones;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class ZonesApplication {
    public static void main(String[] args) {
        SpringApplication.run(ZonesApplication.class, args);
    }
}
