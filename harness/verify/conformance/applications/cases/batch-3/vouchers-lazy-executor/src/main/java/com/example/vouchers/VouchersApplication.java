package com.example.vouchers;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.scheduling.annotation.EnableAsync;

@SpringBootApplication
@EnableAsync
public class VouchersApplication {
    public static void main(String[] args) {
        SpringApplication.run(VouchersApplication.class, args);
    }
}
