package de.muster.licenses;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class LicensesApplication {
    public static void main(String[] args) {
        SpringApplication.run(LicensesApplication.class, args);
    }
}
