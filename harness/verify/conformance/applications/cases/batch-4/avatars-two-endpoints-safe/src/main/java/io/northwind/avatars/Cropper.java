package io.northwind.avatars;

import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;

@Slf4j
@Service
public class Cropper {
    @Async
    public void crop() {
        log.info("START Cropper.crop");
        try {
            Thread.sleep(5000);
            log.info("END Cropper.crop");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Cropper.crop");
        } catch (Exception e) {
            log.error("FAILED Cropper.crop", e);
        }
    }
}
