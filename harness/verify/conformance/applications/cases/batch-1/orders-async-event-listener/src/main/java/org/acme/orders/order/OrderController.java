package org.acme.orders.order;

import lombok.RequiredArgsConstructor;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequiredArgsConstructor
class OrderController {
    private final OrderService orders;

    @PostMapping("/orders")
    long place() {
        return orders.place();
    }
}
