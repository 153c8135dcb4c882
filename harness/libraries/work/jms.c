#include "harness/libraries/table.h"

#define LISTENER "spring.jms.listener."

// Without a transaction the container acknowledges before it calls the listener.
const Library LIBRARY_JMS = {
    .name = "jms",
    .title = "Spring JMS",
    .artifacts = NAMES("org.springframework:spring-jms", STARTER("jms")),
    .brought_by =
        NAMES(STARTER("artemis"), STARTER("activemq"), "com.ibm.mq:mq-jms-spring-boot-starter",
              "com.azure.spring:spring-cloud-azure-starter-servicebus-jms"),
    .packages = NAMES("org.springframework.jms"),
    .annotations = NAMES("JmsListener", "JmsListeners"),
    .types = NAMES("DefaultMessageListenerContainer", "SimpleMessageListenerContainer",
                   "SimpleJmsListenerEndpoint"),
    .markup = NAMES("schema/jms", "org.springframework.jms.listener"),
    .settings =
        SETTINGS({.key = "concurrency", .property = LISTENER "concurrency"},
                 {.key = "concurrency", .property = LISTENER "min-concurrency"},
                 {.key = "concurrency",
                  .property = LISTENER "max-concurrency",
                  .setters = NAMES("setConcurrency", "concurrency")},
                 {.key = "receive-timeout",
                  .type = SETTING_DURATION,
                  .property = LISTENER "receive-timeout",
                  .setters = NAMES("setReceiveTimeout"),
                  .fallback = "1s"},
                 {.key = "commit",
                  .type = SETTING_FLAG,
                  .property = LISTENER "session.transacted",
                  .setters = NAMES("setSessionTransacted"),
                  .words = SETTING_WORDS({"true", "on-success"}, {"false", "before-work"}),
                  .fallback = "on-success",
                  .without_boot = "before-work"},
                 {.key = "commit",
                  .type = SETTING_CONSTANT,
                  .property = LISTENER "session.acknowledge-mode",
                  .setters = NAMES("setSessionAcknowledgeMode"),
                  .words = SETTING_WORDS({"auto", NULL}, {"client", "on-success"},
                                         {"dups-ok", NULL}, {"client-acknowledge", "on-success"})},
                 {.key = "commit",
                  .setters = NAMES("setTransactionManager"),
                  .words = SETTING_WORDS({ANY_VALUE, "on-success"})},
                 {.key = "phase", .setters = NAMES("setPhase")}),
};
