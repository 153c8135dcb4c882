package com.acme;

import org.springframework.amqp.rabbit.annotation.RabbitHandler;
import org.springframework.amqp.rabbit.annotation.RabbitListener;
import org.springframework.stereotype.Component;

@Component
@RabbitListener(queues = "${TOPIC}.${TOPIC}")
public class Orders {
    @RabbitHandler
    public void onOrder(String order) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
