package io.northwind.queues;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class QueuesApplication {
    public static void main(String[] args) {
        SpringApplication.run(QueuesApplication.class, args);
    }
}
