package io.northwind.sensors;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class SensorsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SensorsApplication.class, args);
    }
}
