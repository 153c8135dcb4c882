package io.northwind.snapshots;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;

@SpringBootApplication
public class SnapshotsApplication {
    public static void main(String[] args) {
        SpringApplication.run(SnapshotsApplication.class, args);
    }
}
