package com.example.waves;

import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.stereotype.Component;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

@Component
public class Waves implements ApplicationListener<ContextRefreshedEvent>, DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(Waves.class);

    private final Scheduler scheduler = Schedulers.newBoundedElastic(2, 100, "waves");

    @Override
    public void onApplicationEvent(ContextRefreshedEvent event) {
        scheduler.schedule(this::pick);
    }

    void pick() {
        log.info("START Waves.pick");
        try {
            Thread.sleep(6000);
            log.info("END Waves.pick");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Waves.pick");
        }
    }

    @Override
    public void destroy() {
        scheduler.disposeGracefully().block(Duration.ofSeconds(15));
    }
}
