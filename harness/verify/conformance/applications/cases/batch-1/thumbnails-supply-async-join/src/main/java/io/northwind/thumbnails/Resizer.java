package io.northwind.thumbnails;

import lombok.SneakyThrows;
import lombok.extern.slf4j.Slf4j;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Resizer {
    @SneakyThrows
    public String resize(String size) {
        log.info("START Resizer.resize");
        try {
            Thread.sleep(3000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED Resizer.resize");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED Resizer.resize", e);
            throw e;
        }
        log.info("END Resizer.resize");
        return size;
    }
}
