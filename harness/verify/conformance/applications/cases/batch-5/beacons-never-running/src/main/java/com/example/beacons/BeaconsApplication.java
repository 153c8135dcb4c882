package com.example.beacons;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class BeaconsApplication {
    public static void main(String[] args) {
        SpringApplication.run(BeaconsApplication.class, args);
    }
}
