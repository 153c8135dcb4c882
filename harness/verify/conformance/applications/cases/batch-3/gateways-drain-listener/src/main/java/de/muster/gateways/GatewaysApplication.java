package de.muster.gateways;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class GatewaysApplication {
    public static void main(String[] args) {
        SpringApplication.run(GatewaysApplication.class, args);
    }
}
