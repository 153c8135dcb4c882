package com.example.claims.service;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Service
public class ClaimNotifier {
    private static final Logger log = LoggerFactory.getLogger(ClaimNotifier.class);

    @Async
    public void notifyOwner(String claim) {
        log.info("START ClaimNotifier.notifyOwner");
        try {
            Thread.sleep(6000);
            log.info("END ClaimNotifier.notifyOwner");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ClaimNotifier.notifyOwner");
        } catch (Exception e) {
            log.error("FAILED ClaimNotifier.notifyOwner", e);
        }
    }
}
