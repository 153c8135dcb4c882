package de.muster.indexes;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class IndexesApplication {
    public static void main(String[] args) {
        SpringApplication.run(IndexesApplication.class, args);
    }
}
