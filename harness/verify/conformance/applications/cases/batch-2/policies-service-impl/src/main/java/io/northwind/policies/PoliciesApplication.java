package io.northwind.policies;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class PoliciesApplication {
    public static void main(String[] args) {
        SpringApplication.run(PoliciesApplication.class, args);
    }
}
