package com.example.searches;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SearchController {
    private static final Logger log = LoggerFactory.getLogger(SearchController.class);

    @GetMapping("/search")
    String search() throws InterruptedException {
        log.info("START SearchController.search");
        try {
            Thread.sleep(12_000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED SearchController.search");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED SearchController.search", e);
            throw e;
        }
        log.info("END SearchController.search");
        return "none";
    }
}
