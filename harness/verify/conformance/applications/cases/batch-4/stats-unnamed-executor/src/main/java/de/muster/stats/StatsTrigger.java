package de.muster.stats;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Component
public class StatsTrigger {
    @Autowired private StatsService stats;

    @Scheduled(fixedRate = 3_600_000)
    public void hourly() {
        stats.aggregate();
    }
}
