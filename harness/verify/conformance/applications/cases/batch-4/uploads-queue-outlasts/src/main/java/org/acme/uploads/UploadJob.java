package org.acme.uploads;

import java.util.stream.Stream;
import org.springframework.core.task.TaskExecutor;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class UploadJob {
    private final Uploader uploader;
    private final TaskExecutor uploadPool;

    public UploadJob(Uploader uploader, TaskExecutor uploadPool) {
        this.uploader = uploader;
        this.uploadPool = uploadPool;
    }

    @Scheduled(fixedDelay = 600_000)
    public void uploadAll() {
        Stream.of("a.csv", "b.csv").forEach(file -> uploadPool.execute(() -> uploader.upload(file)));
    }
}
