package org.acme.offers;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@Component
public class OfferSync {
    private static final Logger log = LoggerFactory.getLogger(OfferSync.class);

    @Scheduled(fixedRate = 600_000)
    public Mono<Void> sync() {
        return Mono
                .fromRunnable(() -> {
                    log.info("START OfferSync.sync");
                    try {
                        Thread.sleep(6000);
                        log.info("END OfferSync.sync");
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                        log.warn("INTERRUPTED OfferSync.sync");
                    } catch (Exception e) {
                        log.error("FAILED OfferSync.sync", e);
                    }
                })
                .subscribeOn(Schedulers.boundedElastic())
                .then();
    }
}
