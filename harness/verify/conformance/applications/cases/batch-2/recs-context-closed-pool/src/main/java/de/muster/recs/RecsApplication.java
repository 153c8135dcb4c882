package de.muster.recs;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class RecsApplication {
    public static void main(String[] args) {
        SpringApplication.run(RecsApplication.class, args);
    }
}
