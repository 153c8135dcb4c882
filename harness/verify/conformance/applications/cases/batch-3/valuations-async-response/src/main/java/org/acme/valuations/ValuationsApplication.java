package org.acme.valuations;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class ValuationsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ValuationsApplication.class, args);
    }
}
