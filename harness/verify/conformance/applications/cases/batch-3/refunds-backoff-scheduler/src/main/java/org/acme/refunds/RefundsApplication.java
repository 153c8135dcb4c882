package org.acme.refunds;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class RefundsApplication {
    public static void main(String[] args) {
        SpringApplication.run(RefundsApplication.class, args);
    }
}
