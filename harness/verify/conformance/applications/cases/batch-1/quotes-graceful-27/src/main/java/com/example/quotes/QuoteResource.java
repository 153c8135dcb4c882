package com.example.quotes;

import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api")
public class QuoteResource {
    private static final Logger log = LoggerFactory.getLogger(QuoteResource.class);

    @Autowired NamedParameterJdbcTemplate jdbc;

    @RequestMapping(value = "/quotes", method = RequestMethod.GET)
    public String list() {
        log.info("START QuoteResource.list");
        try {
            Thread.sleep(6000);
            jdbc.queryForList("select 1", Map.of());
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED QuoteResource.list");
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (RuntimeException e) {
            log.error("FAILED QuoteResource.list", e);
            throw e;
        }
        log.info("END QuoteResource.list");
        return "[]";
    }
}
