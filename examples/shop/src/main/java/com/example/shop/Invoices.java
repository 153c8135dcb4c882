package com.example.shop;

import java.util.concurrent.TimeUnit;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

@Service
@Profile("prod")
class Invoices {
    @Scheduled(cron = "${invoices.cron}", zone = "UTC")
    void export() throws InterruptedException {
        TimeUnit.SECONDS.sleep(50);
    }
}
