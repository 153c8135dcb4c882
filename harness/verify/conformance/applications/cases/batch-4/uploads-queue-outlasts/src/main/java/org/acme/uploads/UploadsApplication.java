package org.acme.uploads;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class UploadsApplication {
    public static void main(String[] args) {
        SpringApplication.run(UploadsApplication.class, args);
    }
}
