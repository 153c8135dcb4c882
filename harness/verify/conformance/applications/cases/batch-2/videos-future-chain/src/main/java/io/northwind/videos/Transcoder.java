package io.northwind.videos;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

@Service
public class Transcoder {
    private static final Logger log = LoggerFactory.getLogger(Transcoder.class);

    private final Executor videoExecutor;

    public Transcoder(Executor videoExecutor) {
        this.videoExecutor = videoExecutor;
    }

    public void submit(String id) {
        CompletableFuture.supplyAsync(() -> download(id), videoExecutor).thenAccept(this::encode);
    }

    private String download(String id) {
        log.info("START Transcoder.download");
        try {
            Thread.sleep(4000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED Transcoder.download");
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (RuntimeException e) {
            log.error("FAILED Transcoder.download", e);
            throw e;
        }
        log.info("END Transcoder.download");
        return id;
    }

    private void encode(String file) {
        log.info("START Transcoder.encode");
        try {
            Thread.sleep(2000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED Transcoder.encode");
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        } catch (RuntimeException e) {
            log.error("FAILED Transcoder.encode", e);
            throw e;
        }
        log.info("END Transcoder.encode");
    }
}
