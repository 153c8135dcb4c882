package org.acme.sitemaps;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
class SitemapBuilder {
    private static final Logger log = LoggerFactory.getLogger(SitemapBuilder.class);

    String build() {
        log.info("START SitemapBuilder.build");
        try {
            Thread.sleep(7000);
            log.info("END SitemapBuilder.build");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED SitemapBuilder.build");
        } catch (Exception e) {
            log.error("FAILED SitemapBuilder.build", e);
        }
        return "<urlset/>";
    }
}
