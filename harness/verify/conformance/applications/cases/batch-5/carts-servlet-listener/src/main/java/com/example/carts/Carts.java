package com.example.carts;

import jakarta.servlet.ServletContextEvent;
import jakarta.servlet.ServletContextListener;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class Carts implements ServletContextListener {
    private static final Logger log = LoggerFactory.getLogger(Carts.class);

    @Override
    public void contextDestroyed(ServletContextEvent event) {
        log.info("START Carts.contextDestroyed");
        try {
            Thread.sleep(8000);
            log.info("END Carts.contextDestroyed");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Carts.contextDestroyed");
        }
    }
}
