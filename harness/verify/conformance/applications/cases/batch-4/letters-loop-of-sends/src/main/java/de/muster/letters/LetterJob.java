package de.muster.letters;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class LetterJob {
    private static final Logger log = LoggerFactory.getLogger(LetterJob.class);

    @Autowired private Postman postman;

    @Scheduled(fixedDelay = 600_000)
    public void dispatch() {
        log.info("START LetterJob.dispatch");
        try {
            for (int letter = 0; letter < 3; letter++) {
                Thread.sleep(2000);
                postman.deliver(letter);
            }
            log.info("END LetterJob.dispatch");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED LetterJob.dispatch");
        } catch (Exception e) {
            log.error("FAILED LetterJob.dispatch", e);
        }
    }
}
