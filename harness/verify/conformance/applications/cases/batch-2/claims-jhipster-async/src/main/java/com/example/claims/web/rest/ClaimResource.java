package com.example.claims.web.rest;

import com.example.claims.service.ClaimNotifier;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
public class ClaimResource {
    private final ClaimNotifier notifier;

    public ClaimResource(ClaimNotifier notifier) {
        this.notifier = notifier;
    }

    @PostMapping("/claims")
    public ResponseEntity<String> create() {
        notifier.notifyOwner("c1");
        return ResponseEntity.ok("c1");
    }
}
