package io.northwind.rates;

import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

@Component
public class RateRefresher {
    private final RateClient client;
    private volatile String latest;

    public RateRefresher(RateClient client) {
        this.client = client;
    }

    @Scheduled(fixedRate = 900_000)
    public void refresh() {
        Mono.fromCallable(client::download)
                .subscribeOn(Schedulers.boundedElastic())
                .subscribe(rate -> latest = rate);
    }
}
