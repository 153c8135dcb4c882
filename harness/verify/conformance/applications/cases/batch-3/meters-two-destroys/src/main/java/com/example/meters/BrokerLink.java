package com.example.meters;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class BrokerLink {
    private static final Logger log = LoggerFactory.getLogger(BrokerLink.class);

    public void disconnect() {
        log.info("START BrokerLink.disconnect");
        try {
            Thread.sleep(1500);
            log.info("END BrokerLink.disconnect");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED BrokerLink.disconnect");
        } catch (Exception e) {
            log.error("FAILED BrokerLink.disconnect", e);
        }
    }
}
