package org.acme.catalog;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class CatalogImporter {
    private static final Logger log = LoggerFactory.getLogger(CatalogImporter.class);

    public void importAll() {
        log.info("START CatalogImporter.importAll");
        try {
            Thread.sleep(7000);
            log.info("END CatalogImporter.importAll");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED CatalogImporter.importAll");
        } catch (Exception e) {
            log.error("FAILED CatalogImporter.importAll", e);
        }
    }
}
