// Findings on work that the shutdown does not wait for, or waits for in vain.
#pragma once

#define WORK_RULES(X)                                                                              \
    X(WORK_NEVER_AWAITED, "work-never-awaited", WARNING,                                           \
      "Spring stops only pools that are beans. The JVM halts under work on any other thread.",     \
      "Run it on a ThreadPoolTaskExecutor bean that waits for it.")                                \
    X(HOOK_RACES_SPRING, "hook-races-spring", WARNING,                                             \
      "All JVM hooks start together, so no order of beans keeps a resource open for one.",         \
      "Move the hook's work to a @PreDestroy method of a bean that is given the resource.")        \
    X(UNBOUNDED_CLOSE, "unbounded-close", WARNING,                                                 \
      "From Java 19, close() waits for running, queued and delayed work without a limit.",         \
      "Give the bean destroyMethod = \"\", and call shutdown() and then awaitTermination() with "  \
      "a limit in @PreDestroy.")                                                                   \
    X(NO_WEB_DRAIN, "no-web-drain", WARNING,                                                       \
      "The server closes its connections at once, and requests in flight get no answer.",          \
      "Set server.shutdown=graceful.")                                                             \
    X(STREAM_HOLDS_DRAIN, "stream-holds-the-drain", WARNING,                                       \
      "The web drain waits for every open response, so one client makes it use its whole "         \
      "timeout.",                                                                                  \
      "Complete the open streams in a ContextClosedEvent listener; @PreDestroy comes too late.")
