package com.acme;

import org.quartz.JobBuilder;
import org.quartz.JobDetail;
import org.quartz.SimpleScheduleBuilder;
import org.quartz.Trigger;
import org.quartz.TriggerBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
public class Triggers {
    @Bean
    JobDetail cleanup() {
        return JobBuilder.newJob(CleanupJob.class).withIdentity("cleanup").storeDurably().build();
    }

    @Bean
    Trigger everyHour() {
        return TriggerBuilder.newTrigger()
                .forJob("cleanup")
                .withSchedule(
                        SimpleScheduleBuilder.simpleSchedule().withIntervalInHours(1).repeatForever())
                .build();
    }
}
