package org.acme.checkout;

import java.util.Map;
import lombok.extern.slf4j.Slf4j;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@Slf4j
@RestController
public class CheckoutController {
    @PostMapping("/checkout")
    public Map<String, String> pay() throws InterruptedException {
        log.info("START CheckoutController.pay");
        try {
            Thread.sleep(7000);
        } catch (InterruptedException e) {
            log.warn("INTERRUPTED CheckoutController.pay");
            throw e;
        } catch (RuntimeException e) {
            log.error("FAILED CheckoutController.pay", e);
            throw e;
        }
        log.info("END CheckoutController.pay");
        return Map.of("state", "paid");
    }
}
