package io.northwind.thumbnails;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
@RequiredArgsConstructor
public class ThumbnailJob {
    private static final List<String> SIZES = List.of("s", "m", "l", "xl");
    private final Resizer resizer;
    private final ExecutorService resizePool;

    @Scheduled(fixedDelay = 120_000)
    public void run() {
        log.info("START ThumbnailJob.run");
        try {
            var futures =
                    SIZES.stream()
                            .map(size
                                    -> CompletableFuture.supplyAsync(() -> resizer.resize(size), resizePool))
                            .toList();
            futures.forEach(CompletableFuture::join);
            log.info("END ThumbnailJob.run");
        } catch (RuntimeException e) {
            log.error("FAILED ThumbnailJob.run", e);
        }
    }
}
