package com.acme;

import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @RabbitListener(queues = "${TOPIC}.${TOPIC}")
    public void onOrder(String order) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
