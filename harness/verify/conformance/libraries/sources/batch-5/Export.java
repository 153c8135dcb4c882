package com.acme;

import java.util.List;
import org.springframework.batch.core.Job;
import org.springframework.batch.core.Step;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.item.support.ListItemReader;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.transaction.PlatformTransactionManager;

@Configuration
public class Export {
    @Bean
    Step write(JobRepository jobs, PlatformTransactionManager transactions) {
        return new StepBuilder("write", jobs)
                .<String, String>chunk(1, transactions)
                .reader(new ListItemReader<>(List.of("row")))
                .writer(rows -> Work.run("Export.ledger"))
                .build();
    }

    @Bean
    Job ledger(JobRepository jobs, Step write) {
        return new JobBuilder("ledger", jobs).start(write).build();
    }
}
