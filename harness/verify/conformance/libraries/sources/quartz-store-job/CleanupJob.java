package com.acme;

import org.quartz.Job;
import org.quartz.JobExecutionContext;
import org.springframework.beans.factory.annotation.Autowired;

public class CleanupJob implements Job {
    @Autowired private Store store;

    @Override
    public void execute(JobExecutionContext context) {
        Work.run("CleanupJob.execute", "", () -> store.write());
    }
}
