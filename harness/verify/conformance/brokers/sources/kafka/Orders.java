package com.acme;

import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @KafkaListener(topics = "${TOPIC}")
    public void onOrder(String order) {
        Work.run("Orders.onOrder", "#" + order, () -> {});
    }
}
