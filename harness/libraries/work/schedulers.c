// Job schedulers and queues in a database that are not modelled.
#include "harness/libraries/table.h"

const Library LIBRARY_JOBRUNR = {
    .name = "jobrunr",
    .title = "JobRunr",
    .artifacts = NAMES("org.jobrunr:*"),
    .packages = NAMES("org.jobrunr"),
    .annotations = NAMES("Job", "Recurring", "AsyncJob"),
    .supertypes = NAMES("JobRequestHandler"),
    .calls = NAMES("enqueue", "schedule", "scheduleRecurrently", "createRecurrently",
                   "useBackgroundJobServer"),
    .switches =
        NAMES("jobrunr.background-job-server.enabled", "org.jobrunr.background-job-server.enabled"),
};

const Library LIBRARY_DB_SCHEDULER = {
    .name = "db-scheduler",
    .title = "db-scheduler",
    .artifacts = NAMES("com.github.kagkarlsson:db-scheduler*"),
    .packages = NAMES("com.github.kagkarlsson.scheduler"),
    .supertypes = NAMES("Task", "RecurringTask*", "OneTimeTask", "CustomTask"),
    .types = NAMES("Tasks"),
    .switches = NAMES("db-scheduler.enabled"),
};

const Library LIBRARY_XXL_JOB = {
    .name = "xxl-job",
    .title = "XXL-JOB",
    .artifacts = NAMES("com.xuxueli:xxl-job-core"),
    .packages = NAMES("com.xxl.job"),
    .annotations = NAMES("XxlJob", "JobHandler"),
    .supertypes = NAMES("IJobHandler"),
};

const Library LIBRARY_ELASTIC_JOB = {
    .name = "elastic-job",
    .title = "ElasticJob",
    .artifacts = NAMES("org.apache.shardingsphere.elasticjob:*", "com.dangdang:elastic-job-*"),
    .packages = NAMES("org.apache.shardingsphere.elasticjob", "com.dangdang.ddframe.job"),
    .supertypes = NAMES("SimpleJob", "DataflowJob"),
};

const Library LIBRARY_POWERJOB = {
    .name = "powerjob",
    .title = "PowerJob",
    .artifacts = NAMES("tech.powerjob:powerjob-worker*"),
    .packages = NAMES("tech.powerjob.worker"),
    .annotations = NAMES("PowerJobHandler"),
    .supertypes = NAMES("*Processor"),
    .switches = NAMES("powerjob.worker.enabled"),
};

const Library LIBRARY_SNAIL_JOB = {
    .name = "snail-job",
    .title = "SnailJob",
    .artifacts = NAMES("com.aizuda:snail-job-client*"),
    .packages = NAMES("com.aizuda.snailjob"),
    .annotations = NAMES("JobExecutor"),
    .supertypes = NAMES("Abstract*Executor"),
};

const Library LIBRARY_GUAVA_SERVICES = {
    .name = "guava-services",
    .title = "Guava's services",
    .artifacts = NAMES("com.google.guava:guava"),
    .packages = NAMES("com.google.common.util.concurrent", "com.google.common.eventbus"),
    .supertypes = NAMES("AbstractScheduledService", "AbstractExecutionThreadService"),
    .types = NAMES("AsyncEventBus"),
};

const Library LIBRARY_TRANSACTION_OUTBOX = {
    .name = "transaction-outbox",
    .title = "transaction-outbox",
    .artifacts = NAMES("com.gruelbox:transactionoutbox-*"),
    .packages = NAMES("com.gruelbox.transactionoutbox"),
    .types = NAMES("TransactionOutbox"),
};

const Library LIBRARY_MODULITH = {
    .name = "modulith",
    .title = "Spring Modulith",
    .artifacts = NAMES("org.springframework.modulith:*"),
    .packages = NAMES("org.springframework.modulith"),
    .annotations = NAMES("ApplicationModuleListener", "Externalized"),
};
