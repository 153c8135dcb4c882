package com.example.keys;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class KeysApplication {
    public static void main(String[] args) {
        SpringApplication.run(KeysApplication.class, args);
    }
}
