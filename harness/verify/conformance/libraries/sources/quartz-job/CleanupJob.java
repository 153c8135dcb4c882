package com.acme;

import org.quartz.DisallowConcurrentExecution;
import org.quartz.Job;
import org.quartz.JobExecutionContext;

@DisallowConcurrentExecution
public class CleanupJob implements Job {
    @Override
    public void execute(JobExecutionContext context) {
        Work.run("CleanupJob.execute");
    }
}
