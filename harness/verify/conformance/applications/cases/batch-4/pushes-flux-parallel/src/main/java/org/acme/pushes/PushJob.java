package org.acme.pushes;

import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

@Component
public class PushJob {
    private final Pusher pusher;

    PushJob(Pusher pusher) {
        this.pusher = pusher;
    }

    @Scheduled(fixedDelay = 600_000)
    void pushAll() {
        Flux.just("ios", "android")
                .parallel()
                .runOn(Schedulers.boundedElastic())
                .map(pusher::push)
                .sequential()
                .subscribe();
    }
}
