package com.example.nudges;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class NudgeController {
    private static final Logger log = LoggerFactory.getLogger(NudgeController.class);

    private final Nudges nudges;

    NudgeController(Nudges nudges) {
        this.nudges = nudges;
    }

    @PostMapping("/nudges")
    String nudge() {
        log.info("QUEUED Nudges.send");
        CompletableFuture.runAsync(nudges::send, CompletableFuture.delayedExecutor(20, TimeUnit.SECONDS));
        return "later";
    }
}
