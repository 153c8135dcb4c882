#include "harness/libraries/table.h"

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
};
