package org.acme.stations;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@RestController
public class StationController {
    private static final Logger log = LoggerFactory.getLogger(StationController.class);

    @GetMapping("/stations")
    public Mono<String> stations() {
        return Mono.fromCallable(this::load).subscribeOn(Schedulers.boundedElastic());
    }

    private String load() throws InterruptedException {
        log.info("START StationController.load");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED StationController.load");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED StationController.load", e);
            throw e;
        }
        log.info("END StationController.load");
        return "[]";
    }
}
