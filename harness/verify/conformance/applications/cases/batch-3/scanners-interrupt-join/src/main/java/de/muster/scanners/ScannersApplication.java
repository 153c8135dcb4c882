package de.muster.scanners;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class ScannersApplication {
    public static void main(String[] args) {
        SpringApplication.run(ScannersApplication.class, args);
    }
}
