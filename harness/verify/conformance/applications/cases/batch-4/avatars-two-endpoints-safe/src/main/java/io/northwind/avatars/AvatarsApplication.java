package io.northwind.avatars;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class AvatarsApplication {
    public static void main(String[] args) {
        SpringApplication.run(AvatarsApplication.class, args);
    }
}
