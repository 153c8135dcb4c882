package io.northwind.payouts;

import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

@Component
record Bootstrap(PayoutService payouts) implements ApplicationRunner {
    @Override
    public void run(ApplicationArguments args) {
        payouts.settle();
    }
}
