package de.muster.ratings;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class RatingsApplication {
    public static void main(String[] args) {
        SpringApplication.run(RatingsApplication.class, args);
    }
}
