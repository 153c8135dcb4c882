package io.northwind.sensors;

import jakarta.annotation.PreDestroy;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

@Component
public class SensorReader {
    private static final Logger log = LoggerFactory.getLogger(SensorReader.class);

    private Disposable subscription;

    @EventListener(ApplicationReadyEvent.class)
    public void start() {
        subscription = Flux.interval(Duration.ZERO, Duration.ofMinutes(1))
                               .publishOn(Schedulers.boundedElastic())
                               .doOnNext(tick -> read())
                               .subscribe();
    }

    private void read() {
        log.info("START SensorReader.read");
        try {
            Thread.sleep(6000);
            log.info("END SensorReader.read");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED SensorReader.read");
        } catch (Exception e) {
            log.error("FAILED SensorReader.read", e);
        }
    }

    @PreDestroy
    public void stop() {
        subscription.dispose();
    }
}
