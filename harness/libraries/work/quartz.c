#include "harness/libraries/table.h"

const Library LIBRARY_QUARTZ = {
    .name = "quartz",
    .title = "Quartz",
    .artifacts = NAMES(STARTER("quartz"), "org.quartz-scheduler:quartz"),
    .packages = NAMES("org.quartz", "org.springframework.scheduling.quartz"),
    .supertypes = NAMES("Job", "InterruptableJob", "StatefulJob", "QuartzJobBean"),
    .types = NAMES("MethodInvokingJobDetailFactoryBean"),
    .markup = NAMES("org.springframework.scheduling.quartz", "JobSchedulingData"),
    .switches = NAMES("spring.quartz.auto-startup"),
    .settings = SETTINGS({.key = "wait-for-jobs-to-complete-on-shutdown",
                          .type = SETTING_FLAG,
                          .property = "spring.quartz.wait-for-jobs-to-complete-on-shutdown",
                          .setters = NAMES("setWaitForJobsToCompleteOnShutdown"),
                          .fallback = "false"},
                         {.key = "thread-count",
                          .property = "spring.quartz.properties.org.quartz.threadPool.threadCount",
                          .fallback = "10"}),
};
