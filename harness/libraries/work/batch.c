#include "harness/libraries/table.h"

const Library LIBRARY_BATCH = {
    .name = "batch",
    .title = "Spring Batch",
    .artifacts = NAMES(STARTER("batch"), STARTER("batch-jdbc"),
                       "org.springframework.batch:spring-batch-core"),
    .packages = NAMES("org.springframework.batch"),
    .supertypes = NAMES("Job"),
    .markup = NAMES("schema/batch"),
};
