package de.muster.scoring;

import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class Scorer {
    public int score(String segment) throws InterruptedException {
        log.info("START Scorer.score");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED Scorer.score");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED Scorer.score", e);
            throw e;
        }
        log.info("END Scorer.score");
        return 1;
    }
}
