package de.muster.seeds;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class SeedsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SeedsApplication.class, args);
    }
}
