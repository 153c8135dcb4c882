package io.northwind.counters;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class CountersApplication {
    public static void main(String[] args) {
        SpringApplication.run(CountersApplication.class, args);
    }
}
