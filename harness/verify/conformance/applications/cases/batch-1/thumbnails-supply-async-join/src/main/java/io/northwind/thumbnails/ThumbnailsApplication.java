package io.northwind.thumbnails;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class ThumbnailsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ThumbnailsApplication.class, args);
    }
}
