package org.acme.menus;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

@Component
public class MenuPublisher {
    private static final Logger log = LoggerFactory.getLogger(MenuPublisher.class);

    @Scheduled(fixedDelay = 10, timeUnit = TimeUnit.MINUTES)
    public Mono<Void> publish() {
        return Mono
                .<Void>fromRunnable(() -> {
                    log.info("START MenuPublisher.publish");
                    try {
                        Thread.sleep(6000);
                        log.info("END MenuPublisher.publish");
                    } catch (InterruptedException e) {
                        Thread.currentThread().interrupt();
                        log.warn("INTERRUPTED MenuPublisher.publish");
                    } catch (Exception e) {
                        log.error("FAILED MenuPublisher.publish", e);
                    }
                })
                .subscribeOn(reactor.core.scheduler.Schedulers.boundedElastic());
    }
}
