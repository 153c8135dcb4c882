package org.acme.menus;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class MenusApplication {
    public static void main(String[] args) {
        SpringApplication.run(MenusApplication.class, args);
    }
}
