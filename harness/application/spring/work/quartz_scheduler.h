// Quartz's scheduler: Boot's, or the application's own SchedulerFactoryBean.
#pragma once

#include "harness/application/spring/work/settings.h"

typedef struct {
    Application *application;
    BeanFact *scheduler;
    const char *pool; // that runs its jobs in place of its own threads, or NULL
    int64_t starts_after;
    bool keeps_triggers; // in a database
    const char *off;     // why it never starts, or NULL
    GPtrArray *jobs;
} Quartz;

// Fills in all but the jobs.
void read_quartz_scheduler(Quartz *quartz);
