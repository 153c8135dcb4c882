package org.acme.vectors;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class VectorsApplication {
    public static void main(String[] args) {
        SpringApplication.run(VectorsApplication.class, args);
    }
}
