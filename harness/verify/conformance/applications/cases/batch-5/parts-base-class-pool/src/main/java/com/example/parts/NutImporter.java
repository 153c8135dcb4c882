package com.example.parts;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class NutImporter extends Importer {
    private static final Logger log = LoggerFactory.getLogger(NutImporter.class);

    @Override
    protected long patienceSeconds() {
        return 1;
    }

    @Override
    protected void load() {
        log.info("START NutImporter.load");
        try {
            Thread.sleep(9000);
            log.info("END NutImporter.load");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED NutImporter.load");
        }
    }
}
