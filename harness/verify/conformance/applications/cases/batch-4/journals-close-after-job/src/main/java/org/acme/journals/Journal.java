package org.acme.journals;

import java.io.Closeable;
import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Journal implements Closeable {
    public void add(String line) {
        log.debug(line);
    }

    @Override
    public void close() {
        log.info("START Journal.close");
        try {
            Thread.sleep(4000);
            log.info("END Journal.close");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Journal.close");
        } catch (Exception e) {
            log.error("FAILED Journal.close", e);
        }
    }
}
