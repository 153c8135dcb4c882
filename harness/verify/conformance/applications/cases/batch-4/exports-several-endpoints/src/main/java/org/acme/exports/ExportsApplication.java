package org.acme.exports;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class ExportsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ExportsApplication.class, args);
    }
}
