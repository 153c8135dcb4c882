package io.northwind.rates;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class RateClient {
    private static final Logger log = LoggerFactory.getLogger(RateClient.class);

    public String download() throws InterruptedException {
        log.info("START RateClient.download");
        try {
            Thread.sleep(6000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED RateClient.download");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED RateClient.download", e);
            throw e;
        }
        log.info("END RateClient.download");
        return "1.08";
    }
}
