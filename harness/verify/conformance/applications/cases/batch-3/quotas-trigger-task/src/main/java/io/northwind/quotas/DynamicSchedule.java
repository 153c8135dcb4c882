package io.northwind.quotas;

import java.time.Duration;
import java.time.Instant;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Configuration;
import org.springframework.scheduling.annotation.EnableScheduling;
import org.springframework.scheduling.annotation.SchedulingConfigurer;
import org.springframework.scheduling.config.ScheduledTaskRegistrar;

@Configuration
@EnableScheduling
public class DynamicSchedule implements SchedulingConfigurer {
    @Autowired private QuotaReset quotaReset;
    @Value("${quota.period-minutes:60}") private long minutes;

    @Override
    public void configureTasks(ScheduledTaskRegistrar registrar) {
        registrar.addTriggerTask(() -> quotaReset.reset(), context -> {
            Instant last = context.lastCompletion();
            return last == null ? Instant.now() : last.plus(Duration.ofMinutes(minutes));
        });
    }
}
