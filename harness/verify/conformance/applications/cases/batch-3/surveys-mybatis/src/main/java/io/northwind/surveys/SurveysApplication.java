package io.northwind.surveys;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class SurveysApplication {
    public static void main(String[] args) {
        SpringApplication.run(SurveysApplication.class, args);
    }
}
