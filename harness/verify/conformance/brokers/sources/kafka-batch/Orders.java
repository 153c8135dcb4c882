package com.acme;

import java.util.List;
import org.springframework.kafka.annotation.KafkaListener;
import org.springframework.stereotype.Component;

@Component
public class Orders {
    @KafkaListener(topics = "${TOPIC}")
    public void onOrder(List<String> orders) {
        for (String order : orders) {
            Work.run("Orders.onOrder", "#" + order, () -> {});
        }
    }
}
