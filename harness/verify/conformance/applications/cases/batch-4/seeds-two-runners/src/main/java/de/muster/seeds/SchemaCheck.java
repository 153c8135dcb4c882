package de.muster.seeds;

import lombok.extern.slf4j.Slf4j;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@Order(1)
public class SchemaCheck implements ApplicationRunner {
    @Override
    public void run(ApplicationArguments args) throws Exception {
        log.info("START SchemaCheck.run");
        try {
            Thread.sleep(500);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED SchemaCheck.run");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED SchemaCheck.run", e);
            throw e;
        }
        log.info("END SchemaCheck.run");
    }
}
