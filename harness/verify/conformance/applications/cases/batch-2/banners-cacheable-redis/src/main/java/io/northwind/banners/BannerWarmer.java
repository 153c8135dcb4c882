package io.northwind.banners;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class BannerWarmer {
    private static final Logger log = LoggerFactory.getLogger(BannerWarmer.class);

    private final BannerService banners;

    public BannerWarmer(BannerService banners) {
        this.banners = banners;
    }

    @Async
    @EventListener
    public void warm(ApplicationReadyEvent event) {
        log.info("START BannerWarmer.warm");
        try {
            for (int slot = 0; slot < 6; slot++) {
                Thread.sleep(1000);
                banners.find(slot);
            }
            log.info("END BannerWarmer.warm");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED BannerWarmer.warm");
        } catch (Exception e) {
            log.error("FAILED BannerWarmer.warm", e);
        }
    }
}
