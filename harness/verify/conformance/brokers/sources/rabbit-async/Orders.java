package com.acme;

import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @Async
    @RabbitListener(queues = "${TOPIC}.${TOPIC}")
    public void onOrder(String order) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
