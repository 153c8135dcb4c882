package org.acme.pushes;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Pusher {
    private static final Logger log = LoggerFactory.getLogger(Pusher.class);

    public String push(String device) {
        log.info("START Pusher.push");
        try {
            Thread.sleep(6000);
            log.info("END Pusher.push");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Pusher.push");
        } catch (Exception e) {
            log.error("FAILED Pusher.push", e);
        }
        return device;
    }
}
