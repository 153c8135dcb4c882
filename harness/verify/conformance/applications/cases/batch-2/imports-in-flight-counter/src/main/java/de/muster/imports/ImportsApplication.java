package de.muster.imports;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class ImportsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ImportsApplication.class, args);
    }
}
