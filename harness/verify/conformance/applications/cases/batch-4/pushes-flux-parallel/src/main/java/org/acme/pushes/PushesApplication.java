package org.acme.pushes;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class PushesApplication {
    public static void main(String[] args) {
        SpringApplication.run(PushesApplication.class, args);
    }
}
