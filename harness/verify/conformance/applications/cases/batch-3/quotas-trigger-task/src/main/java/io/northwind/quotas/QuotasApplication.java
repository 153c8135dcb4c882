package io.northwind.quotas;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class QuotasApplication {
    public static void main(String[] args) {
        SpringApplication.run(QuotasApplication.class, args);
    }
}
