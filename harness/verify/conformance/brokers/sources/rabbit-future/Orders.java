package com.acme;

import java.util.concurrent.CompletableFuture;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @Async
    @RabbitListener(queues = "${TOPIC}.${TOPIC}")
    public CompletableFuture<Void> onOrder(String order) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
        return CompletableFuture.completedFuture(null);
    }
}
