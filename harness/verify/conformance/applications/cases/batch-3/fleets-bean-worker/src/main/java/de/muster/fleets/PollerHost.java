package de.muster.fleets;

import jakarta.annotation.PostConstruct;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.stereotype.Component;

@Component
public class PollerHost {
    private final PositionPoller poller = new PositionPoller();
    private final ExecutorService executor = Executors.newSingleThreadExecutor();

    @PostConstruct
    void start() {
        executor.execute(poller);
    }

    @PreDestroy
    void stop() {
        poller.requestStop();
        executor.close();
    }
}
