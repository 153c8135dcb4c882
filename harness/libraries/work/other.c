// Any library that the table lacks: the names that suggest its work, and the keys with which a user
// describes a worker of a library that is not modelled. Each fallback is the least safe answer.
#include "harness/libraries/table.h"

const Library LIBRARY_OTHER = {
    .name = "other",
    .title = "another library",
    .role = LIBRARY_IS_PASSIVE,
    .model = "other",
    .annotations = NAMES("*Listener", "*Listeners", "*Consumer", "*Consume", "*Subscriber",
                         "*Subscribe", "*Subscription", "*Worker", "*Job", "*Task", "TaskStep*",
                         "*Cron", "*Scheduled", "*Recurring", "*Poller", "*Receiver",
                         "*MessageHandler", "*EventHandler", "*JobHandler", "*TaskHandler",
                         "*QueueHandler", "*TopicHandler", "OnMessage", "OnEvent"),
    .supertypes = NAMES("*Listener", "*Consumer", "*Subscriber", "*Worker", "*Job", "*Poller",
                        "*Receiver", "*TaskStep", "*ScheduledTask", "*MessageHandler",
                        "*EventHandler", "*JobHandler", "*TaskHandler", "*QueueHandler",
                        "*RecordHandler", "*MessageProcessor", "*EventProcessor", "*JobProcessor",
                        "*TaskProcessor", "*QueueProcessor", "*RecordProcessor"),
    .types = NAMES("*ConsumerClient", "*ConsumerClientBuilder", "*ListenerContainer",
                   "*ConsumerContainer", "*ConsumerBuilder", "*SubscriberBuilder", "*WorkerBuilder",
                   "*RecordProcessorBuilder"),
    .settings = SETTINGS({.key = "stopped-by", .fallback = "never"}, {.key = "stop-blocks"},
                         {.key = "shutdown-timeout", .fallback = "0"}, {.key = "interrupts"},
                         {.key = "poll-size", .fallback = "1"}, {.key = "stop-immediate"},
                         {.key = "commit",
                          .fallback = "before-work",
                          .words = SETTING_WORDS({ANY_VALUE, "before-work"}, {ANY_VALUE, "record"},
                                                 {ANY_VALUE, "batch"}, {ANY_VALUE, "on-success"})}),
};
