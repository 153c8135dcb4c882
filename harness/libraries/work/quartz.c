#include "harness/libraries/table.h"

const Library LIBRARY_QUARTZ = {
    .name = "quartz",
    .title = "Quartz",
    .model = "quartz",
    .artifacts = NAMES(STARTER("quartz"), "org.quartz-scheduler:quartz"),
    .packages = NAMES("org.quartz", "org.springframework.scheduling.quartz"),
    .supertypes = NAMES("Job", "InterruptableJob", "StatefulJob", "QuartzJobBean"),
    .markup = NAMES("org.springframework.scheduling.quartz", "JobSchedulingData"),
    .settings =
        SETTINGS({.key = "wait-for-jobs-to-complete-on-shutdown",
                  .type = SETTING_FLAG,
                  .property = "spring.quartz.wait-for-jobs-to-complete-on-shutdown",
                  .setters = NAMES("setWaitForJobsToCompleteOnShutdown"),
                  .fallback = "false"},
                 {.key = "thread-count",
                  .property = "spring.quartz.properties.org.quartz.threadPool.threadCount",
                  .entries = NAMES("org.quartz.threadPool.threadCount", "PROP_THREAD_COUNT"),
                  .fallback = "10"},
                 {.key = "phase", .setters = NAMES("setPhase")}),
    .listener = {.customizers = NAMES("SchedulerFactoryBeanCustomizer"),
                 .unmodelled = NAMES("StdSchedulerFactory", "DirectSchedulerFactory"),
                 .auto_startup = "spring.quartz.auto-startup"},
    .launcher = {.bean = "quartzScheduler",
                 .bean_types = NAMES("SchedulerFactoryBean"),
                 .handles = NAMES("Scheduler", "SchedulerFactoryBean")},
};
