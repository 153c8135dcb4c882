package com.example.meters;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;

@Component
public class ReadingBuffer implements DisposableBean {
    private static final Logger log = LoggerFactory.getLogger(ReadingBuffer.class);

    private final BrokerLink link;

    public ReadingBuffer(BrokerLink link) {
        this.link = link;
    }

    @Override
    public void destroy() {
        log.info("START ReadingBuffer.destroy");
        try {
            Thread.sleep(2000);
            log.info("END ReadingBuffer.destroy");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ReadingBuffer.destroy");
        } catch (Exception e) {
            log.error("FAILED ReadingBuffer.destroy", e);
        }
    }
}
