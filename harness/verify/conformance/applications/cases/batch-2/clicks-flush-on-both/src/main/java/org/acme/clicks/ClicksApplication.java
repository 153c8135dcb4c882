package org.acme.clicks;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class ClicksApplication {
    public static void main(String[] args) {
        SpringApplication.run(ClicksApplication.class, args);
    }
}
