package de.muster.tiles;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class TilesApplication {
    public static void main(String[] args) {
        SpringApplication.run(TilesApplication.class, args);
    }
}
