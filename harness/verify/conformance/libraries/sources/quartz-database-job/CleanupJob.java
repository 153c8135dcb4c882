package com.acme;

import org.quartz.Job;
import org.quartz.JobExecutionContext;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;

public class CleanupJob implements Job {
    @Autowired private JdbcTemplate database;

    @Override
    public void execute(JobExecutionContext context) {
        Work.run("CleanupJob.execute", "", () -> database.execute("select 1"));
    }
}
