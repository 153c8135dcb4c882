package com.example.packs;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class PacksApplication {
    public static void main(String[] args) {
        SpringApplication.run(PacksApplication.class, args);
    }
}
