package com.acme;

import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.kafka.support.Acknowledgment;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @KafkaListener(topics = "${TOPIC}")
    public void onOrder(String order, Acknowledgment acknowledgment) {
        acknowledgment.acknowledge();
        Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
