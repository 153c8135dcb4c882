package io.northwind.statements;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class StatementsApplication {
    public static void main(String[] args) {
        SpringApplication.run(StatementsApplication.class, args);
    }
}
