package com.example.orders;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class InFlight {
    private static final Logger log = LoggerFactory.getLogger(InFlight.class);

    private final Phaser phaser = new Phaser(1);

    public void enter() {
        phaser.register();
    }

    public void leave() {
        phaser.arriveAndDeregister();
    }

    @PreDestroy
    public void await() throws InterruptedException {
        try {
            phaser.awaitAdvanceInterruptibly(phaser.arrive(), 20, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            log.warn("Gave up");
        }
    }
}
