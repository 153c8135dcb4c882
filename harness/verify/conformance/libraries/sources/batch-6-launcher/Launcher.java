package com.acme;

import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.launch.JobOperator;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
@EnableScheduling
public class Launcher {
    private final JobOperator jobs;
    private final Job ledger;

    Launcher(JobOperator jobs, Job ledger) {
        this.jobs = jobs;
        this.ledger = ledger;
    }

    @Async
    @Scheduled(fixedDelay = 60_000)
    public void launch() throws Exception {
        jobs.start(ledger, new JobParameters());
    }
}
