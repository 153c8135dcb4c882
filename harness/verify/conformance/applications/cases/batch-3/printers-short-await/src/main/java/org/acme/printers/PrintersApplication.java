package org.acme.printers;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class PrintersApplication {
    public static void main(String[] args) {
        SpringApplication.run(PrintersApplication.class, args);
    }
}
