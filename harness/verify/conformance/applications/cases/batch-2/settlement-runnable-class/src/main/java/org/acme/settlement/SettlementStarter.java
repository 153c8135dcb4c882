package org.acme.settlement;

import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.core.task.TaskExecutor;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class SettlementStarter {
    private final TaskExecutor executor;
    private final SettlementTask task;

    public SettlementStarter(
            @Qualifier("applicationTaskExecutor") TaskExecutor executor, SettlementTask task) {
        this.executor = executor;
        this.task = task;
    }

    @Scheduled(fixedRate = 1, timeUnit = TimeUnit.HOURS)
    public void kickOff() {
        executor.execute(task);
    }
}
