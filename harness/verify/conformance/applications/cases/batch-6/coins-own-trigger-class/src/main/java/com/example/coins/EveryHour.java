package com.example.coins;

import java.time.Duration;
import java.time.Instant;
import org.springframework.scheduling.Trigger;
import org.springframework.scheduling.TriggerContext;

public class EveryHour implements Trigger {
    @Override
    public Instant nextExecution(TriggerContext context) {
        Instant last = context.lastCompletion();
        return last == null ? Instant.now() : last.plus(Duration.ofHours(1));
    }
}
