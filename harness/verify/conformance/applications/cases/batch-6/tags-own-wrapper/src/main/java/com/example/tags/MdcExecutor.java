package com.example.tags;

import org.slf4j.MDC;
import org.springframework.core.task.TaskExecutor;
import org.springframework.scheduling.concurrent.ThreadPoolTaskExecutor;

public class MdcExecutor implements TaskExecutor {
    private final ThreadPoolTaskExecutor delegate;

    MdcExecutor(ThreadPoolTaskExecutor delegate) {
        this.delegate = delegate;
    }

    @Override
    public void execute(Runnable task) {
        String trace = MDC.get("trace");
        delegate.execute(() -> {
            MDC.put("trace", trace);
            task.run();
        });
    }
}
