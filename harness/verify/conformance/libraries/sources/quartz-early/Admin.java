package com.acme;

import org.quartz.Scheduler;
import org.springframework.stereotype.Component;

/** It is created before Store, and brings the scheduler with it. */
@Component
public class Admin {
    Admin(Scheduler scheduler) {}
}
