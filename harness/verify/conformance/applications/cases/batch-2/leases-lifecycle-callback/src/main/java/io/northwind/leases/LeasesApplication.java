package io.northwind.leases;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class LeasesApplication {
    public static void main(String[] args) {
        SpringApplication.run(LeasesApplication.class, args);
    }
}
