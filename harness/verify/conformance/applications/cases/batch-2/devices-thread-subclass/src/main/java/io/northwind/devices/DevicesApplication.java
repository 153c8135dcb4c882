package io.northwind.devices;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class DevicesApplication {
    public static void main(String[] args) {
        SpringApplication.run(DevicesApplication.class, args);
    }
}
