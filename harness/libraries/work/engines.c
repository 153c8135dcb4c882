// Routing, workflow and actor engines that are not modelled.
#include "harness/libraries/table.h"

const Library LIBRARY_CAMEL = {
    .name = "camel",
    .title = "Apache Camel",
    .artifacts = NAMES("org.apache.camel*:camel-*"),
    .packages = NAMES("org.apache.camel"),
    .annotations = NAMES("Consume"),
    .supertypes = NAMES("*RouteBuilder", "RoutesBuilder"),
    .files = NAMES("*/camel/*.xml", "*/camel/*.y*ml", "*.camel.y*ml"),
    .markup = NAMES("camel.apache.org/schema"),
    .switches = NAMES("camel.springboot.auto-startup", "camel.main.auto-startup"),
};

// A flow over direct channels runs on its sender's thread, so only sources and hand-offs count.
const Library LIBRARY_INTEGRATION = {
    .name = "integration",
    .title = "Spring Integration",
    .artifacts = NAMES(STARTER("integration"), "org.springframework.integration:*"),
    .packages =
        NAMES("org.springframework.integration", "com.google.cloud.spring.pubsub.integration",
              "com.azure.spring.integration", "io.awspring.cloud.integration"),
    .annotations = NAMES("InboundChannelAdapter", "Poller"),
    .supertypes = NAMES("MessageProducerSupport", "MessageSource", "AbstractMessageSource"),
    .types = NAMES("Pollers", "PollerMetadata", "QueueChannel", "PriorityChannel",
                   "ExecutorChannel", "PartitionedChannel", "*InboundChannelAdapter",
                   "*MessageDrivenChannelAdapter", "*MessageDrivenEndpoint", "*InboundGateway",
                   "*ReceivingChannelAdapter", "*IdleChannelAdapter", "*MessageSource"),
    .calls = NAMES("inboundAdapter", "inboundChannelAdapter", "inboundStreamingAdapter",
                   "inboundGateway", "messageDrivenChannelAdapter", "imapIdleAdapter",
                   "*InboundAdapter", "fromSupplier", "poller", "queue", "executor"),
    .markup = NAMES("schema/integration"),
};

const Library LIBRARY_ZEEBE = {
    .name = "zeebe",
    .title = "Camunda 8 (Zeebe)",
    .artifacts = NAMES("io.camunda*:*"),
    .packages = NAMES("io.camunda"),
    .annotations = NAMES("JobWorker", "ZeebeWorker"),
    .supertypes = NAMES("JobHandler", "OutboundConnectorFunction"),
    .calls = NAMES("newWorker"),
    .switches =
        NAMES("camunda.client.enabled", "camunda.client.zeebe.enabled", "zeebe.client.enabled"),
};

const Library LIBRARY_CAMUNDA = {
    .name = "camunda-7",
    .title = "Camunda 7",
    .artifacts = NAMES("org.camunda.bpm*:*", "org.operaton.bpm*:*", "org.cibseven.bpm*:*"),
    .packages = NAMES("org.camunda.bpm", "org.operaton.bpm", "org.cibseven.bpm"),
    .annotations = NAMES("ExternalTaskSubscription", "EnableProcessApplication"),
    .supertypes = NAMES("JavaDelegate", "ExternalTaskHandler"),
    .types = NAMES("ExternalTaskClient"),
    .files = NAMES("*.bpmn", "*.bpmn20.xml"),
};

const Library LIBRARY_FLOWABLE = {
    .name = "flowable",
    .title = "Flowable or Activiti",
    .artifacts = NAMES("org.flowable:*", "org.activiti:*"),
    .packages = NAMES("org.flowable", "org.activiti"),
    .annotations = NAMES("FlowableWorker"),
    .supertypes = NAMES("JavaDelegate", "FutureJavaDelegate"),
    .files = NAMES("*.bpmn", "*.bpmn20.xml"),
    .switches = NAMES("flowable.async-executor-activate"),
};

const Library LIBRARY_TEMPORAL = {
    .name = "temporal",
    .title = "Temporal or Cadence",
    .artifacts = NAMES("io.temporal:*", "com.uber.cadence:*"),
    .packages = NAMES("io.temporal", "com.uber.cadence"),
    .annotations = NAMES("WorkflowImpl", "ActivityImpl"),
    .calls = NAMES("newWorker"),
    .switches = NAMES("spring.temporal.start-workers"),
};

const Library LIBRARY_CONDUCTOR = {
    .name = "conductor",
    .title = "Conductor",
    .artifacts = NAMES("com.netflix.conductor:*", "org.conductoross:*", "io.orkes.conductor:*"),
    .packages = NAMES("com.netflix.conductor", "io.orkes.conductor"),
    .annotations = NAMES("WorkerTask"),
    .supertypes = NAMES("Worker"),
};

const Library LIBRARY_AXON = {
    .name = "axon",
    .title = "Axon",
    .artifacts = NAMES("org.axonframework*:*"),
    .packages = NAMES("org.axonframework"),
    .annotations = NAMES("EventHandler", "SagaEventHandler", "DeadlineHandler"),
};

const Library LIBRARY_EVENTUATE = {
    .name = "eventuate",
    .title = "Eventuate Tram",
    .artifacts = NAMES("io.eventuate*:*"),
    .packages = NAMES("io.eventuate"),
    .types = NAMES("*HandlersBuilder"),
    .calls = NAMES("subscribe"),
};

const Library LIBRARY_AKKA = {
    .name = "akka",
    .title = "Akka or Pekko",
    .artifacts = NAMES("com.typesafe.akka:*", "org.apache.pekko:*"),
    .packages = NAMES("akka", "org.apache.pekko"),
    .supertypes = NAMES("AbstractActor*", "AbstractBehavior", "UntypedAbstractActor"),
    .types = NAMES("ActorSystem"),
};

const Library LIBRARY_VERTX = {
    .name = "vertx",
    .title = "Vert.x",
    .artifacts = NAMES("io.vertx:*"),
    .packages = NAMES("io.vertx"),
    .supertypes = NAMES("*Verticle", "VerticleBase"),
    .calls = NAMES("createHttpServer", "createNetServer", "setPeriodic", "consumer"),
};

const Library LIBRARY_DISRUPTOR = {
    .name = "disruptor",
    .title = "the LMAX Disruptor",
    .artifacts = NAMES("com.lmax:disruptor"),
    .packages = NAMES("com.lmax.disruptor"),
    .types = NAMES("Disruptor"),
};
