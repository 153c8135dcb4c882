package com.acme;

import org.quartz.Job;
import org.quartz.JobExecutionContext;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

public class CleanupJob implements Job {
    @Autowired private TransactionTemplate transactions;

    @Override
    public void execute(JobExecutionContext context) {
        Work.run("CleanupJob.execute", "", () -> transactions.execute(status -> null));
    }
}
