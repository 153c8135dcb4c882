package com.example.roles;

import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
public class Roles {
    private final List<? extends Directory> directories;

    Roles(List<? extends Directory> directories) {
        this.directories = directories;
    }

    @Scheduled(fixedDelay = 600_000)
    void syncAll() {
        directories.forEach(Directory::sync);
    }
}
