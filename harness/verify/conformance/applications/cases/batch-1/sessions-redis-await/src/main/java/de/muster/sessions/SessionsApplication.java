package de.muster.sessions;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class SessionsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SessionsApplication.class, args);
    }
}
