#include "harness/libraries/table.h"

const Library LIBRARY_BATCH = {
    .name = "batch",
    .title = "Spring Batch",
    .model = "batch",
    .artifacts = NAMES(STARTER("batch"), STARTER("batch-jdbc"),
                       "org.springframework.batch:spring-batch-core"),
    .packages = NAMES("org.springframework.batch"),
    .markup = NAMES("schema/batch"),
    .harm = "its execution is left STARTED, and Spring Batch refuses to restart it",
    .launcher = {.bean_types =
                     NAMES("JobLauncher", "SimpleJobLauncher", "TaskExecutorJobLauncher",
                           "JobOperator", "JobOperatorFactoryBean", "TaskExecutorJobOperator"),
                 .handles = NAMES("JobLauncher", "SimpleJobLauncher", "TaskExecutorJobLauncher",
                                  "JobOperator", "TaskExecutorJobOperator")},
};
