package com.example.orders;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Service;

@Service
public class Fulfilment implements ApplicationRunner {
    private static final Logger log = LoggerFactory.getLogger(Fulfilment.class);

    private final InFlight inFlight;

    public Fulfilment(InFlight inFlight) {
        this.inFlight = inFlight;
    }

    @Override
    public void run(ApplicationArguments args) {
        inFlight.enter();
        new Thread(() -> {
            try {
                fulfil();
            } finally {
                inFlight.leave();
            }
        }).start();
    }

    private void fulfil() {
        log.info("START Fulfilment.fulfil");
        try {
            Thread.sleep(6000);
            log.info("END Fulfilment.fulfil");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Fulfilment.fulfil");
        } catch (Exception e) {
            log.error("FAILED Fulfilment.fulfil", e);
        }
    }
}
