package io.northwind.tariffs;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class TariffsApplication {
    public static void main(String[] args) {
        SpringApplication.run(TariffsApplication.class, args);
    }
}
