package de.muster.reminders;

import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
public class ReminderController {
    @Autowired private ReminderService reminders;

    @PostMapping("/reminders")
    public void create() {
        reminders.remindLater("ada");
    }
}
