#include "harness/libraries/table.h"

const Library LIBRARY_CLOUD_STREAM = {
    .name = "cloud-stream",
    .title = "Spring Cloud Stream",
    .artifacts = NAMES("org.springframework.cloud:spring-cloud-stream*",
                       "org.springframework.cloud:spring-cloud-starter-stream-*",
                       "*:spring-cloud-*-stream-binder*", "*:spring-cloud-starter-stream-*"),
    .packages = NAMES("org.springframework.cloud.stream"),
    .annotations = NAMES("StreamListener"),
    .bean_functions = NAMES("Consumer", "BiConsumer", "Function", "BiFunction", "Supplier"),
};
