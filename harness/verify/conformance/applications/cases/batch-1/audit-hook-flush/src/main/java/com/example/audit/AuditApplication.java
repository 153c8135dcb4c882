package com.example.audit;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.scheduling.annotation.EnableScheduling;

@SpringBootApplication
@EnableScheduling
public class AuditApplication {
    public static void main(String[] args) {
        ConfigurableApplicationContext context = SpringApplication.run(AuditApplication.class, args);
        AuditTrail trail = context.getBean(AuditTrail.class);
        Runtime.getRuntime().addShutdownHook(new Thread(trail::flush));
    }
}
