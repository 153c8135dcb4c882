package com.acme;

import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @Async
    @KafkaListener(topics = "${TOPIC}")
    public void onOrder(String order, Acknowledgment acknowledgment) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
        acknowledgment.acknowledge();
    }
}
