package com.acme;

import org.springframework.jms.annotation.JmsListener;
import org.springframework.stereotype.Component;

@Component
public class OrderListener {
    @JmsListener(destination = "orders")
    public void onOrder(String order) {
        Work.run("OrderListener.onOrder", "#" + order, () -> {});
    }
}
