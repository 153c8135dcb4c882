package com.example.audit;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import lombok.extern.slf4j.Slf4j;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

@Slf4j
@Component
public class AuditTrail {
    private final Queue<String> lines = new ConcurrentLinkedQueue<>();

    @Scheduled(fixedRate = 60_000)
    public void mark() {
        lines.add("alive");
    }

    public void flush() {
        log.info("START AuditTrail.flush");
        try {
            Thread.sleep(3000);
            lines.clear();
            log.info("END AuditTrail.flush");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED AuditTrail.flush");
        } catch (Exception e) {
            log.error("FAILED AuditTrail.flush", e);
        }
    }
}
