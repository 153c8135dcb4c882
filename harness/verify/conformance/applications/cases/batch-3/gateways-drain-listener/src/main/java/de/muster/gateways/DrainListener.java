package de.muster.gateways;

import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Profile;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.stereotype.Component;

@Component
@Profile("!local")
public class DrainListener implements ApplicationListener<ContextClosedEvent> {
    private static final Logger log = LoggerFactory.getLogger(DrainListener.class);

    @Value("${drain.seconds:10}") private int seconds;

    @Override
    public void onApplicationEvent(ContextClosedEvent event) {
        log.info("START DrainListener.onApplicationEvent");
        try {
            TimeUnit.SECONDS.sleep(seconds);
            log.info("END DrainListener.onApplicationEvent");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED DrainListener.onApplicationEvent");
        } catch (Exception e) {
            log.error("FAILED DrainListener.onApplicationEvent", e);
        }
    }
}
