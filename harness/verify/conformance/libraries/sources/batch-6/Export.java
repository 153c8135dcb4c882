package com.acme;

import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.infrastructure.repeat.RepeatStatus;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.transaction.PlatformTransactionManager;

@Configuration
public class Export {
    @Bean
    Job ledger(JobRepository jobs, PlatformTransactionManager transactions) {
        return new JobBuilder("ledger", jobs)
                .start(new StepBuilder("write", jobs).tasklet((contribution, chunk) -> {
                    Work.run("Export.ledger");
                    return RepeatStatus.FINISHED;
                }, transactions).build())
                .build();
    }
}
