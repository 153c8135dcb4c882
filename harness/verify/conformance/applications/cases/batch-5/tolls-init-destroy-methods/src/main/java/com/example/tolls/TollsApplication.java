package com.example.tolls;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication
@ConfigurationPropertiesScan
public class TollsApplication {
    public static void main(String[] args) {
        SpringApplication.run(TollsApplication.class, args);
    }
}
