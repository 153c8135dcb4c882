package com.example.search;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

public class IndexWriter implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(IndexWriter.class);

    private final List<String> pending = new CopyOnWriteArrayList<>();

    public void add(String document) {
        pending.add(document);
    }

    @Override
    public void close() {
        log.info("START IndexWriter.close");
        try {
            Thread.sleep(8000);
            pending.clear();
            log.info("END IndexWriter.close");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED IndexWriter.close");
        } catch (Exception e) {
            log.error("FAILED IndexWriter.close", e);
        }
    }
}
