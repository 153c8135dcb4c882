package org.acme.orders.notify;

import lombok.RequiredArgsConstructor;
import lombok.extern.slf4j.Slf4j;
import org.acme.orders.order.OrderPlaced;
import org.acme.orders.order.Purchases;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

@Slf4j
@Component
@RequiredArgsConstructor
public class ConfirmationListener {
    private final Purchases purchases;

    @Async
    @TransactionalEventListener
    public void onPlaced(OrderPlaced event) {
        log.info("START ConfirmationListener.onPlaced");
        try {
            Thread.sleep(6000);
            purchases.findById(event.id()).ifPresent(purchases::save);
            log.info("END ConfirmationListener.onPlaced");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ConfirmationListener.onPlaced");
        } catch (Exception e) {
            log.error("FAILED ConfirmationListener.onPlaced", e);
        }
    }
}
