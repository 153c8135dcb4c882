package com.acme;

import org.springframework.batch.core.Job;
import org.springframework.batch.core.JobParameters;
import org.springframework.batch.core.launch.JobLauncher;
import org.springframework.scheduling.annotation.Async;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
@EnableScheduling
public class Launcher {
    private final JobLauncher jobs;
    private final Job ledger;

    Launcher(JobLauncher jobs, Job ledger) {
        this.jobs = jobs;
        this.ledger = ledger;
    }

    @Async
    @Scheduled(fixedDelay = 60_000)
    public void launch() throws Exception {
        jobs.run(ledger, new JobParameters());
    }
}
