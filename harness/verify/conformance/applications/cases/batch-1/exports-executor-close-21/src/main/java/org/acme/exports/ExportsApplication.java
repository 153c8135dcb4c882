package org.acme.exports;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class ExportsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ExportsApplication.class, args);
    }
}
