package org.acme.sitemaps;

import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
class SitemapWarmup {
    private static final Logger log = LoggerFactory.getLogger(SitemapWarmup.class);

    @Bean
    ApplicationListener<ApplicationReadyEvent> warmSitemap(SitemapBuilder builder) {
        return event
                -> CompletableFuture.supplyAsync(builder::build)
                           .thenAccept(xml -> log.info("Sitemap has {} characters", xml.length()));
    }
}
