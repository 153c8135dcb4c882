package de.muster.letters;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class Postman {
    private static final Logger log = LoggerFactory.getLogger(Postman.class);

    @Async
    public void deliver(int letter) {
        log.info("START Postman.deliver");
        try {
            Thread.sleep(1500);
            log.info("END Postman.deliver");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Postman.deliver");
        } catch (Exception e) {
            log.error("FAILED Postman.deliver", e);
        }
    }
}
