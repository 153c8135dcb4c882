package de.muster.partners;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class PartnersApplication {
    public static void main(String[] args) {
        SpringApplication.run(PartnersApplication.class, args);
    }
}
