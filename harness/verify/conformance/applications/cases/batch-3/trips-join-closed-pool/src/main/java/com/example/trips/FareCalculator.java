package com.example.trips;

import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class FareCalculator {
    public Integer price() throws InterruptedException {
        log.info("START FareCalculator.price");
        try {
            Thread.sleep(2000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED FareCalculator.price");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED FareCalculator.price", e);
            throw e;
        }
        log.info("END FareCalculator.price");
        return 12;
    }
}
