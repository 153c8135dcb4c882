package com.example.leads;

import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.task.TaskExecutor;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

@Service
public class Leads {
    private static final Logger log = LoggerFactory.getLogger(Leads.class);

    private final TaskExecutor executor;
    private final Scorer scorer;

    Leads(@Qualifier("applicationTaskExecutor") TaskExecutor executor, Scorer scorer) {
        this.executor = executor;
        this.scorer = scorer;
    }

    @Scheduled(fixedDelay = 600_000)
    @Transactional
    public void take() {
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                log.info("QUEUED Scorer.score");
                try {
                    executor.execute(scorer::score);
                } catch (RejectedExecutionException e) {
                    log.error("REJECTED Scorer.score");
                }
            }
        });
        log.info("START Leads.take");
        try {
            Thread.sleep(5000);
            log.info("END Leads.take");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED Leads.take");
        }
    }
}
