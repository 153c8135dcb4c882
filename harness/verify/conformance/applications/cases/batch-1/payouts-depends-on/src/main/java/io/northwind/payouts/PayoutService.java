package io.northwind.payouts;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.scheduling.annotation.Async;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

@Service
public class PayoutService {
    private static final Logger log = LoggerFactory.getLogger(PayoutService.class);

    private final JdbcTemplate jdbc;
    private final TransactionTemplate tx;

    public PayoutService(JdbcTemplate jdbc, TransactionTemplate tx) {
        this.jdbc = jdbc;
        this.tx = tx;
    }

    @Async
    public void settle() {
        log.info("START PayoutService.settle");
        try {
            for (int i = 0; i < 6; i++) {
                Thread.sleep(1000);
                tx.executeWithoutResult(status -> jdbc.update("insert into payout values (1)"));
            }
            log.info("END PayoutService.settle");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED PayoutService.settle");
        } catch (Exception e) {
            log.error("FAILED PayoutService.settle", e);
        }
    }
}
