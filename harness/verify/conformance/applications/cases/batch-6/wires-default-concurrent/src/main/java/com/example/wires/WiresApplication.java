package com.example.wires;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class WiresApplication {
    public static void main(String[] args) {
        SpringApplication.run(WiresApplication.class, args);
    }
}
