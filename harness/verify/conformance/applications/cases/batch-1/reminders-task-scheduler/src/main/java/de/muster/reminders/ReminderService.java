package de.muster.reminders;

import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.stereotype.Service;

@Service
public class ReminderService {
    private static final Logger log = LoggerFactory.getLogger(ReminderService.class);

    private final TaskScheduler taskScheduler;

    public ReminderService(TaskScheduler taskScheduler) {
        this.taskScheduler = taskScheduler;
    }

    public void remindLater(String user) {
        log.info("QUEUED ReminderService.send");
        taskScheduler.schedule(() -> send(user), Instant.now().plus(Duration.ofMinutes(15)));
    }

    void send(String user) {
        log.info("START ReminderService.send");
        try {
            Thread.sleep(1000);
            log.info("END ReminderService.send");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            log.warn("INTERRUPTED ReminderService.send");
        } catch (Exception e) {
            log.error("FAILED ReminderService.send", e);
        }
    }
}
