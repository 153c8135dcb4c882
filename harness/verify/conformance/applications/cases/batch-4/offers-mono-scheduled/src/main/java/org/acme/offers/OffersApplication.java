package org.acme.offers;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class OffersApplication {
    public static void main(String[] args) {
        SpringApplication.run(OffersApplication.class, args);
    }
}
