package org.acme.tokens;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class TokensApplication {
    public static void main(String[] args) {
        SpringApplication.run(TokensApplication.class, args);
    }
}
