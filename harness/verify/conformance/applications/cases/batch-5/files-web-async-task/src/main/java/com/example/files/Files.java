package com.example.files;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.async.WebAsyncTask;

@RestController
public class Files {
    private static final Logger log = LoggerFactory.getLogger(Files.class);

    @GetMapping("/archive")
    WebAsyncTask<String> archive() {
        return new WebAsyncTask<>(60_000, () -> {
            zip();
            return "done";
        });
    }

    void zip() {
        log.info("START Files.zip");
        try {
            Thread.sleep(6000);
            log.info("END Files.zip");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Files.zip");
        }
    }
}
