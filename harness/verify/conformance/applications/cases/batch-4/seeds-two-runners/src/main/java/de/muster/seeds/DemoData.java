package de.muster.seeds;

import lombok.extern.slf4j.Slf4j;
import org.springframework.boot.CommandLineRunner;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@Order(2)
@ConditionalOnProperty(prefix = "demo", name = "enabled", matchIfMissing = true)
public class DemoData implements CommandLineRunner {
    @Override
    public void run(String... args) throws Exception {
        log.info("START DemoData.run");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED DemoData.run");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED DemoData.run", e);
            throw e;
        }
        log.info("END DemoData.run");
    }
}
