package io.northwind.profiles;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.data.mongodb.core.MongoTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class ProfileEnricher {
    private static final Logger log = LoggerFactory.getLogger(ProfileEnricher.class);

    private final MongoTemplate mongo;

    public ProfileEnricher(MongoTemplate mongo) {
        this.mongo = mongo;
    }

    @Async
    @EventListener(ApplicationReadyEvent.class)
    public void enrich() {
        log.info("START ProfileEnricher.enrich");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                mongo.collectionExists("profiles");
            }
            log.info("END ProfileEnricher.enrich");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ProfileEnricher.enrich");
        } catch (Exception e) {
            log.error("FAILED ProfileEnricher.enrich", e);
        }
    }
}
