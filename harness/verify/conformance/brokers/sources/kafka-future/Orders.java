package com.acme;

import java.util.concurrent.CompletableFuture;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @Async
    @KafkaListener(topics = "${TOPIC}")
    public CompletableFuture<Void> onOrder(String order) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
        return CompletableFuture.completedFuture(null);
    }
}
