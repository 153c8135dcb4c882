package de.muster.pings;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class PingsApplication {
    public static void main(String[] args) {
        SpringApplication.run(PingsApplication.class, args);
    }
}
