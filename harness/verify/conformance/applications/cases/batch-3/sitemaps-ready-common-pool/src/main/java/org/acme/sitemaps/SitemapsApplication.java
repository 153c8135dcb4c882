package org.acme.sitemaps;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class SitemapsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SitemapsApplication.class, args);
    }
}
