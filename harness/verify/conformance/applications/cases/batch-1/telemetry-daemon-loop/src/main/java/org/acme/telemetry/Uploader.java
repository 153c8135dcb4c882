package org.acme.telemetry;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import lombok.extern.slf4j.Slf4j;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class Uploader implements InitializingBean, DisposableBean {
    private final ExecutorService executor = Executors.newSingleThreadExecutor();

    @Override
    public void afterPropertiesSet() {
        executor.submit(this::loop);
    }

    private void loop() {
        while (!Thread.currentThread().isInterrupted()) {
            upload();
        }
    }

    private void upload() {
        log.info("START Uploader.upload");
        try {
            Thread.sleep(5000);
            log.info("END Uploader.upload");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Uploader.upload");
        } catch (Exception e) {
            log.error("FAILED Uploader.upload", e);
        }
    }

    @Override
    public void destroy() {
        executor.shutdownNow();
    }
}
