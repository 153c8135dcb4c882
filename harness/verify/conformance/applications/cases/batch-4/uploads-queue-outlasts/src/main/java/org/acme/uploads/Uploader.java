package org.acme.uploads;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Uploader {
    private static final Logger log = LoggerFactory.getLogger(Uploader.class);

    public void upload(String file) {
        log.info("START Uploader.upload");
        try {
            Thread.sleep(4000);
            log.info("END Uploader.upload");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Uploader.upload");
        } catch (Exception e) {
            log.error("FAILED Uploader.upload", e);
        }
    }
}
