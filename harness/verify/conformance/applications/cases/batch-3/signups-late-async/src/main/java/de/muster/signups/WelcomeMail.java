package de.muster.signups;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class WelcomeMail {
    private static final Logger log = LoggerFactory.getLogger(WelcomeMail.class);

    @Async
    public void send(String address) {
        log.info("START WelcomeMail.send");
        try {
            Thread.sleep(2000);
            log.info("END WelcomeMail.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED WelcomeMail.send");
        } catch (Exception e) {
            log.error("FAILED WelcomeMail.send", e);
        }
    }
}
