package de.muster.digests;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class DigestsApplication {
    public static void main(String[] args) {
        SpringApplication.run(DigestsApplication.class, args);
    }
}
