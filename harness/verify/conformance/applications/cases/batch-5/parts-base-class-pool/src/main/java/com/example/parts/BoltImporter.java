package com.example.parts;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class BoltImporter extends Importer {
    private static final Logger log = LoggerFactory.getLogger(BoltImporter.class);

    @Override
    protected void load() {
        log.info("START BoltImporter.load");
        try {
            Thread.sleep(6000);
            log.info("END BoltImporter.load");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED BoltImporter.load");
        }
    }
}
