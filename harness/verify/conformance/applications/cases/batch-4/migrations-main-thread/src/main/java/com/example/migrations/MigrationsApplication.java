package com.example.migrations;

import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

@SpringBootApplication
public class MigrationsApplication {
    public static void main(String[] args) {
        try (ConfigurableApplicationContext context =
                        new SpringApplicationBuilder(MigrationsApplication.class)
                                .web(WebApplicationType.NONE)
                                .run(args)) {
            context.getBean(Backfill.class).fill();
        }
    }
}
