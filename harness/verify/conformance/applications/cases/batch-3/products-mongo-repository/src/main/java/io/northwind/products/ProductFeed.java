package io.northwind.products;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class ProductFeed {
    private static final Logger log = LoggerFactory.getLogger(ProductFeed.class);

    private final ProductRepository products;

    public ProductFeed(ProductRepository products) {
        this.products = products;
    }

    @Scheduled(fixedRateString = "#{${feed.minutes:20} * 60 * 1000}")
    public void sync() {
        log.info("START ProductFeed.sync");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(970);
                products.save(new Product("p" + i, i));
            }
            log.info("END ProductFeed.sync");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ProductFeed.sync");
        } catch (Exception e) {
            log.error("FAILED ProductFeed.sync", e);
        }
    }
}
