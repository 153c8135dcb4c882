package de.muster.uploads;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class UploadsApplication {
    public static void main(String[] args) {
        SpringApplication.run(UploadsApplication.class, args);
    }
}
