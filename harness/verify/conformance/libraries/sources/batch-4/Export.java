package com.acme;

import org.springframework.batch.core.Job;
import org.springframework.batch.core.configuration.annotation.EnableBatchProcessing;
import org.springframework.batch.core.configuration.annotation.JobBuilderFactory;
import org.springframework.batch.core.configuration.annotation.StepBuilderFactory;
import org.springframework.batch.repeat.RepeatStatus;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration
@EnableBatchProcessing
public class Export {
    @Bean
    Job ledger(JobBuilderFactory jobs, StepBuilderFactory steps) {
        return jobs.get("ledger")
                .start(steps.get("write").tasklet((contribution, chunk) -> {
                    Work.run("Export.ledger");
                    return RepeatStatus.FINISHED;
                }).build())
                .build();
    }
}
