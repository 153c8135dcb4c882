package com.example.docks;

import jakarta.annotation.PreDestroy;
import org.springframework.stereotype.Component;

@Component
public class Docks {
    @PreDestroy
    void leave() {
        System.exit(0);
    }
}
