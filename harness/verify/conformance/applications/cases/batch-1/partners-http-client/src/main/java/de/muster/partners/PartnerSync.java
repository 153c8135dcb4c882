package de.muster.partners;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.web.client.RestTemplate;

@Service
public class PartnerSync {
    private static final Logger log = LoggerFactory.getLogger(PartnerSync.class);

    private final RestTemplate rest;
    private final String url;

    public PartnerSync(RestTemplate rest, @Value("${partner.url}") String url) {
        this.rest = rest;
        this.url = url;
    }

    @Async
    public void push() {
        log.info("START PartnerSync.push");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                rest.getForObject(url, String.class);
            }
            log.info("END PartnerSync.push");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED PartnerSync.push");
        } catch (Exception e) {
            log.error("FAILED PartnerSync.push", e);
        }
    }
}
