package org.acme.valuations;

import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Valuer {
    private static final Logger log = LoggerFactory.getLogger(Valuer.class);

    @Async
    public CompletableFuture<Long> compute() {
        log.info("START Valuer.compute");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED Valuer.compute");
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (RuntimeException e) {
            log.error("FAILED Valuer.compute", e);
            throw e;
        }
        log.info("END Valuer.compute");
        return CompletableFuture.completedFuture(42L);
    }
}
