#include "harness/libraries/table.h"

const Library LIBRARY_SQS = {
    .name = "sqs",
    .title = "Spring Cloud AWS SQS",
    .artifacts = NAMES("io.awspring.cloud:spring-cloud-aws-starter-sqs",
                       "io.awspring.cloud:spring-cloud-aws-sqs"),
    .packages = NAMES("io.awspring.cloud.sqs"),
    .annotations = NAMES("SqsListener"),
    .types = NAMES("SqsMessageListenerContainer"),
    .calls = NAMES("createContainer"),
    .switches = NAMES("spring.cloud.aws.sqs.enabled"),
};
