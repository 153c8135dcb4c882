package org.acme.forecasts;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class ForecastsApplication {
    public static void main(String[] args) {
        SpringApplication.run(ForecastsApplication.class, args);
    }
}
