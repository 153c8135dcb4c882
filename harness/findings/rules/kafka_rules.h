// The findings on consumers, as rows of the table in rules.h.
#pragma once

#define KAFKA_RULES(X)                                                                             \
    X(AUTO_COMMIT_HAND_OFF, "auto-commit-with-hand-off", WARNING,                                  \
      "The client commits whatever poll() has returned. A crash, or a stop that does not drain "   \
      "the executor, loses the messages that still wait there.",                                   \
      "Do the work on the consumer's thread, and commit after it.")                                \
    X(COMMIT_AT_HAND_OFF, "commit-at-hand-off", WARNING,                                           \
      "A message counts as done once it is handed over. A crash, or a stop that does not drain "   \
      "the executor, loses the messages that still wait there.",                                   \
      "Do the work on the consumer's thread.")                                                     \
    X(CONSUMER_NEVER_STOPPED, "consumer-never-stopped", WARNING,                                   \
      "It polls and commits while Spring destroys the beans that its work needs, and the JVM "     \
      "halts before its last commit.",                                                             \
      "Use a listener container, or stop the loop and join its thread in @PreDestroy.")            \
    X(CONSUMER_RACES_SPRING, "consumer-stopped-in-hook", WARNING,                                  \
      "JVM hooks run side by side, so Spring destroys beans while the consumer winds down.",       \
      "Stop it in @PreDestroy, which runs before the beans that it injects are destroyed.")        \
    X(LOOP_NOT_JOINED, "consumer-not-joined", WARNING,                                             \
      "The flag takes effect after the poll in progress. Its messages can meet a pool that is "    \
      "shut down, and the JVM can halt before close() commits.",                                   \
      "After setting the flag, call wakeup() and join the loop's thread.")                         \
    X(CONTAINER_TIMEOUT_UNUSED, "container-timeout-unused", WARNING,                               \
      "Only a call of stop() waits for shutdownTimeout. Spring stops a container with a "          \
      "callback, and waits for the phase's timeout.",                                              \
      "Set spring.lifecycle.timeout-per-shutdown-phase.")                                          \
    X(CONTAINER_TIMEOUT_SHORT, "container-timeout-too-short", WARNING,                             \
      "The container gives up by itself, however long the phase timeout and the grace are.",       \
      "Raise the container's shutdown timeout; gracesim tune prints the code.")                    \
    X(EXECUTOR_STOPS_FIRST, "executor-stops-before-consumer", WARNING,                             \
      "An executor's stop phase waits until it runs nothing. While a consumer feeds it, that can " \
      "take the phase's whole timeout.",                                                           \
      "Let the executor wait for its tasks at destruction, or give it a phase below the "          \
      "container's.")                                                                              \
    X(QUEUE_GROWS, "consumer-outruns-executor", WARNING,                                           \
      "Nothing slows the polling down, so the queue in memory grows until no await can drain it.", \
      "Do the work on the consumer's thread, or bound the queue and use caller-runs.")             \
    X(POLL_OUTLASTS_STOP, "poll-outlasts-stop", WARNING,                                           \
      "A consumer finishes its last poll before it stops. If the time runs out, what it has not "  \
      "committed is delivered again.",                                                             \
      "Lower max.poll.records, or set spring.kafka.listener.immediate-stop.")                      \
    X(PREFETCH_OUTLASTS_STOP, "prefetch-outlasts-stop", WARNING,                                   \
      "This container works through its prefetched messages before it stops, and its timeout can " \
      "run out in the middle of one.",                                                             \
      "Lower the prefetch.")                                                                       \
    X(ACKS_OUT_OF_ORDER, "acknowledged-out-of-order", WARNING,                                     \
      "A committed offset covers every message before it, also one that another thread has yet "   \
      "to finish.",                                                                                \
      "Set spring.kafka.listener.async-acks=true.")                                                \
    X(ANONYMOUS_BINDING, "binding-without-group", WARNING,                                         \
      "Each start subscribes anew. What was unfinished at the stop, or is sent until the next "    \
      "start, never arrives.",                                                                     \
      "Set spring.cloud.stream.bindings.NAME.group.")
