package org.acme.replicas;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class ReplicasApplication {
    public static void main(String[] args) {
        SpringApplication.run(ReplicasApplication.class, args);
    }
}
