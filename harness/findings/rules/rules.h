// Every kind of finding: its constant, its stable name, its severity, why it matters, and the fix.
// Scripts and waivers use the names, so none is ever renamed.
#pragma once

#include "harness/findings/rules/doubt_rules.h"
#include "harness/findings/rules/kafka_rules.h"
#include "harness/findings/rules/library_rules.h"
#include "harness/findings/rules/lock_rules.h"
#include "harness/findings/rules/work_rules.h"
#include "reports/doubts/rules.h"

#define BUDGET_RULES(X)                                                                            \
    X(BUDGET_EXCEEDS_GRACE, "budget-exceeds-grace", WARNING,                                       \
      "Each stop phase and each await has its own limit, and they add up. SIGKILL cuts off "       \
      "whatever is left, later awaits and destroy methods included.",                              \
      "Raise the grace or shorten a wait; gracesim tune finds settings that fit.")                 \
    X(AWAIT_WITHOUT_PERIOD, "await-without-period", WARNING,                                       \
      "The flag spares running work the interrupt, but only the period makes Spring wait. The "    \
      "JVM halts under the work.",                                                                 \
      "Set await-termination-period.")                                                             \
    X(AWAIT_SHORTER_THAN_PHASE, "await-shorter-than-phase", WARNING,                               \
      "From Boot 3.2 a pool gets a whole stop phase by default. A pool that awaits is left out "   \
      "of the phases and gets only its period.",                                                   \
      "Lengthen the period, or switch the await off.")                                             \
    X(PERIOD_WITHOUT_AWAIT, "period-without-await", NOTE,                                          \
      "Without the flag Spring calls shutdownNow() first, so the period helps only work that "     \
      "ignores an interrupt.",                                                                     \
      "Set await-termination as well.")                                                            \
    X(PENDING_ONE_SHOT, "pending-one-shot-burns-await", WARNING,                                   \
      "A timer that is shut down keeps its delayed one-shots, and does not terminate until they "  \
      "have run.",                                                                                 \
      "Call setExecuteExistingDelayedTasksAfterShutdownPolicy(false) on the scheduler.")           \
    X(PRE_STOP_EATS_GRACE, "pre-stop-eats-grace", WARNING,                                         \
      "The hook's time comes out of the grace, and the application knows nothing of the stop "     \
      "until SIGTERM.",                                                                            \
      "Shorten the hook, or raise the grace by the time that the hook takes.")

#define POOL_RULES(X)                                                                              \
    X(POOL_NEVER_STOPPED, "pool-never-stopped", WARNING,                                           \
      "Spring stops only pools that are beans. Any other takes work until the JVM halts under "    \
      "it.",                                                                                       \
      "Call shutdown() and then awaitTermination() in @PreDestroy, or use a Spring executor.")     \
    X(SHUTDOWN_WITHOUT_AWAIT, "shutdown-without-await", WARNING,                                   \
      "shutdown() returns at once, so nothing keeps the JVM alive while the pool drains.",         \
      "Call awaitTermination() after it.")                                                         \
    X(RESOURCE_CLOSED_EARLY, "resource-closed-before-users", WARNING,                              \
      "Beans are destroyed in reverse order of creation, and Spring does not know what a pool's "  \
      "tasks use.",                                                                                \
      "Make the pool depend on the resource, with @DependsOn.")                                    \
    X(SHARED_THREAD, "one-thread-many-tasks", WARNING,                                             \
      "One slow run delays every other task, and a run that still waits at the stop is dropped.",  \
      "Give the scheduler more threads.")                                                          \
    X(MAX_SIZE_UNREACHABLE, "max-size-behind-unbounded-queue", WARNING,                            \
      "A pool grows past its core size only when its queue is full.",                              \
      "Bound the queue, or raise the core size.")

#define SCHEDULE_RULES(X)                                                                          \
    X(FIVE_FIELD_CRON, "five-field-cron", ERROR,                                                   \
      "Spring's cron has six fields, seconds first. With five, the application does not start.",   \
      "Put a seconds field in front.")                                                             \
    X(UNZONED_CRON, "unzoned-cron", WARNING,                                                       \
      "It follows the JVM's zone, which is UTC in most containers and another on a laptop.",       \
      "Give @Scheduled a zone.")                                                                   \
    X(DAYLIGHT_SAVING_CRON, "daylight-saving-cron", WARNING,                                       \
      "Spring skips a time inside the spring gap, and fires twice for one in the repeated hour.",  \
      "Move it out of that hour, or schedule it in UTC.")                                          \
    X(SELF_INVOKED_ASYNC, "self-invoked-async", WARNING,                                           \
      "A call from the same bean bypasses the proxy, so the method runs on the caller's thread.",  \
      "Move the method to another bean.")                                                          \
    X(SCHEDULING_NOT_ENABLED, "scheduling-not-enabled", WARNING,                                   \
      "Without @EnableScheduling, Spring ignores @Scheduled and says nothing.",                    \
      "Put @EnableScheduling on a configuration class that these profiles activate.")              \
    X(ASYNC_NOT_ENABLED, "async-not-enabled", WARNING,                                             \
      "Without @EnableAsync, an @Async method runs on its caller's thread.",                       \
      "Put @EnableAsync on a configuration class that these profiles activate.")

#define PROPERTY_RULES(X)                                                                          \
    X(NO_SHUTDOWN_HOOK, "no-shutdown-hook", WARNING,                                               \
      "Without the hook the context is never closed: no drain, no await and no destroy method.",   \
      "Remove spring.main.register-shutdown-hook=false.")                                          \
    X(UNITLESS_DURATION, "unitless-duration", WARNING,                                             \
      "Boot reads a duration without a unit as milliseconds.", "Write the unit.")                  \
    X(NEGATIVE_DURATION, "negative-duration", WARNING,                                             \
      "It does not mean for ever: Spring does not wait at all.", "Write how long to wait.")        \
    X(MISSPELT_KEY, "misspelt-key", WARNING,                                                       \
      "Boot ignores a key that it does not know, and says nothing.", "Correct the key.")           \
    X(MISSPELT_SCENARIO_KEY, "misspelt-key-in-scenario", ERROR,                                    \
      "The verdict would be for other settings than those that were meant.", "Correct the key.")   \
    X(BYTE_ORDER_MARK, "byte-order-mark", WARNING,                                                 \
      "Boot reads .properties as ISO 8859-1, so the mark becomes part of the first key. Only "     \
      "a relaxed look-up still finds that key, and a comment on that line is no longer one.",      \
      "Save the file without the mark.")                                                           \
    X(PROPERTY_GOVERNS_NOTHING, "property-governs-nothing", WARNING,                               \
      "It looks like protection and gives none.",                                                  \
      "Remove it, or apply the setting to the pool that does the work.")

#define PLATFORM_RULES(X)                                                                          \
    X(SIGNAL_LOST, "shell-swallows-signal", WARNING,                                               \
      "The JVM runs its shutdown hooks only on a signal that reaches it.",                         \
      "Start Java with exec, or use the exec form of ENTRYPOINT.")                                 \
    X(SIGNAL_UNKNOWN, "shell-may-swallow-signal", ERROR,                                           \
      "Whether a shell hands over to Java depends on the shell. Explain takes the signal as "      \
      "lost.",                                                                                     \
      "Start Java with exec, or state platform.signal-reaches-jvm.")                               \
    X(SIGNAL_RUNS_NO_HOOKS, "stop-signal-runs-no-hooks", WARNING,                                  \
      "The JVM shuts down in order only on SIGTERM, SIGINT and SIGHUP, and never under -Xrs.",     \
      "Stop it with SIGTERM, without -Xrs.")                                                       \
    X(PRE_STOP_FAILS, "pre-stop-fails", WARNING,                                                   \
      "A failed hook is only logged, and the signal follows at once.",                             \
      "Use preStop.sleep, which needs nothing in the image.")                                      \
    X(PRE_STOP_NEEDS_SHELL, "pre-stop-needs-shell", NOTE,                                          \
      "In an image without a shell, such as Boot's own from 3.4, the hook fails at once.",         \
      "Use preStop.sleep, which needs nothing in the image.")                                      \
    X(TRAFFIC_AFTER_SIGTERM, "traffic-after-sigterm", WARNING,                                     \
      "The endpoint is withdrawn while the pod stops, and neither waits for the other. Requests "  \
      "that arrive after the server has closed are refused.",                                      \
      "Add a preStop sleep as long as the lag, and raise the grace by as much.")                   \
    X(PROXY_STOPS_FIRST, "proxy-stops-first", WARNING,                                             \
      "Each container gets its own SIGTERM, so work that goes through the proxy fails while the "  \
      "application still waits for it.",                                                           \
      "Make it a native sidecar: move it to initContainers, with restartPolicy: Always.")          \
    X(CONTAINER_STOPS_FIRST, "container-stops-first", NOTE,                                        \
      "Each container gets its own SIGTERM, and none waits for another.",                          \
      "If tasks need it, name it in their uses, or make it a native sidecar.")                     \
    X(SETTING_IGNORED, "platform-setting-ignored", WARNING,                                        \
      "The platform passes over it and keeps the earlier value or its default.", "Correct it.")    \
    X(OPTIONS_NOT_PASSED, "java-options-not-passed", WARNING,                                      \
      "The JVM never sees them, so the properties in them have no effect.",                        \
      "Put them in JAVA_TOOL_OPTIONS.")

#define WAIVER_RULES(X)                                                                            \
    X(UNUSED_WAIVER, "unused-waiver", NOTE, "It would hide the finding if that came back.",        \
      "Remove the waiver.")

#define FINDING_RULES(X)                                                                           \
    BUDGET_RULES(X)                                                                                \
    POOL_RULES(X)                                                                                  \
    WORK_RULES(X)                                                                                  \
    SCHEDULE_RULES(X)                                                                              \
    PROPERTY_RULES(X)                                                                              \
    PLATFORM_RULES(X)                                                                              \
    LIBRARY_RULES(X)                                                                               \
    KAFKA_RULES(X)                                                                                 \
    LOCK_RULES(X)                                                                                  \
    SCENARIO_DOUBT_RULES(X)                                                                        \
    UNSEEN_WORK_RULES(X)                                                                           \
    COMMAND_DOUBT_RULES(X)                                                                         \
    RESULT_DOUBT_RULES(X)                                                                          \
    WAIVER_RULES(X)
