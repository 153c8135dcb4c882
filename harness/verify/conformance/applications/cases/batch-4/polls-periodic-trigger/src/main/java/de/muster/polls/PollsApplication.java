package de.muster.polls;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class PollsApplication {
    public static void main(String[] args) {
        SpringApplication.run(PollsApplication.class, args);
    }
}
