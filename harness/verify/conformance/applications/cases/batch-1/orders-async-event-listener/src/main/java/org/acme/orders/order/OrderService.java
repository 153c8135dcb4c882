package org.acme.orders.order;

import lombok.RequiredArgsConstructor;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
@RequiredArgsConstructor
public class OrderService {
    private final Purchases purchases;
    private final ApplicationEventPublisher events;

    @Transactional
    public long place() {
        long id = purchases.save(new Purchase()).getId();
        events.publishEvent(new OrderPlaced(id));
        return id;
    }
}
