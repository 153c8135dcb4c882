package com.example.searches;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class SearchesApplication {
    public static void main(String[] args) {
        SpringApplication.run(SearchesApplication.class, args);
    }
}
