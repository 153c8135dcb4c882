package com.acme;

import static org.quartz.JobBuilder.newJob;
import static org.quartz.SimpleScheduleBuilder.repeatHourlyForever;
import static org.quartz.TriggerBuilder.newTrigger;

import org.quartz.Scheduler;
import org.quartz.SchedulerException;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.stereotype.Component;

@Component
public class Plans implements InitializingBean, DisposableBean {
    private final Scheduler scheduler;

    Plans(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    @Override
    public void afterPropertiesSet() throws SchedulerException {
        scheduler.scheduleJob(
                newJob(CleanupJob.class).build(),
                newTrigger().withSchedule(repeatHourlyForever()).build());
    }

    @Override
    public void destroy() throws SchedulerException {
        scheduler.shutdown(true);
    }
}
