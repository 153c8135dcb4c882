package org.acme.mailbox;

import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

@Component
public class BackgroundRunner {
    private final ExecutorService pool = Executors.newFixedThreadPool(2);

    public void run(Runnable work) {
        pool.submit(work);
    }

    @PreDestroy
    void drain() throws InterruptedException {
        pool.shutdown();
        pool.awaitTermination(20, TimeUnit.SECONDS);
    }
}
