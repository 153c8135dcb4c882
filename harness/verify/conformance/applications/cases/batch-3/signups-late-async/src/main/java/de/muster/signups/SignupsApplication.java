package de.muster.signups;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class SignupsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SignupsApplication.class, args);
    }
}
