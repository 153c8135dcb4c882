#include "harness/libraries/pools.h"

#include <glib.h>
#include <string.h>

const char *const POOL_CLASSES[] = {[CLASS_TASK_SCHEDULER] = "ThreadPoolTaskScheduler",
                                    [CLASS_TASK_EXECUTOR] = "ThreadPoolTaskExecutor",
                                    [CLASS_SIMPLE_SCHEDULER] = "SimpleAsyncTaskScheduler",
                                    [CLASS_SIMPLE_EXECUTOR] = "SimpleAsyncTaskExecutor",
                                    [CLASS_JDK_TIMER] = "ScheduledThreadPoolExecutor",
                                    [CLASS_JDK_POOL] = "ThreadPoolExecutor",
                                    NULL};

#define SPRING_EXECUTOR "AsyncTaskExecutor", "TaskExecutor", "Executor"
const char *const *const POOL_ANCESTRIES[] = {
    [CLASS_TASK_SCHEDULER] = NAMES("ThreadPoolTaskScheduler", "ExecutorConfigurationSupport",
                                   "TaskScheduler", SPRING_EXECUTOR),
    [CLASS_TASK_EXECUTOR] =
        NAMES("ThreadPoolTaskExecutor", "ExecutorConfigurationSupport", SPRING_EXECUTOR),
    [CLASS_SIMPLE_SCHEDULER] = NAMES("SimpleAsyncTaskScheduler", "SimpleAsyncTaskExecutor",
                                     "TaskScheduler", SPRING_EXECUTOR),
    [CLASS_SIMPLE_EXECUTOR] = NAMES("SimpleAsyncTaskExecutor", SPRING_EXECUTOR),
};

static const PoolMaker MAKERS[] = {
    {"ThreadPoolTaskScheduler", CLASS_TASK_SCHEDULER, THREADS_FROM_SETTERS, false},
    {"ThreadPoolTaskSchedulerBuilder", CLASS_TASK_SCHEDULER, THREADS_FROM_SETTERS, false},
    {"TaskSchedulerBuilder", CLASS_TASK_SCHEDULER, THREADS_FROM_SETTERS, false},
    {"ThreadPoolTaskExecutor", CLASS_TASK_EXECUTOR, THREADS_FROM_SETTERS, false},
    {"ThreadPoolTaskExecutorBuilder", CLASS_TASK_EXECUTOR, THREADS_FROM_SETTERS, false},
    {"TaskExecutorBuilder", CLASS_TASK_EXECUTOR, THREADS_FROM_SETTERS, false},
    {"SimpleAsyncTaskScheduler", CLASS_SIMPLE_SCHEDULER, THREADS_FROM_SETTERS, false},
    {"SimpleAsyncTaskSchedulerBuilder", CLASS_SIMPLE_SCHEDULER, THREADS_FROM_SETTERS, false},
    {"SimpleAsyncTaskExecutor", CLASS_SIMPLE_EXECUTOR, THREADS_FROM_SETTERS, false},
    {"SimpleAsyncTaskExecutorBuilder", CLASS_SIMPLE_EXECUTOR, THREADS_FROM_SETTERS, false},
    {"VirtualThreadTaskExecutor", CLASS_JDK_POOL, ENDLESS_THREADS, false},
    {"ThreadPoolExecutor", CLASS_JDK_POOL, THREADS_FROM_ARGUMENT, false},
    {"newFixedThreadPool", CLASS_JDK_POOL, THREADS_FROM_ARGUMENT, false},
    {"newSingleThreadExecutor", CLASS_JDK_POOL, 1, false},
    {"newCachedThreadPool", CLASS_JDK_POOL, ENDLESS_THREADS, false},
    {"newVirtualThreadPerTaskExecutor", CLASS_JDK_POOL, ENDLESS_THREADS, true},
    {"newThreadPerTaskExecutor", CLASS_JDK_POOL, ENDLESS_THREADS, true},
    {"newWorkStealingPool", CLASS_JDK_POOL, THREADS_FROM_ARGUMENT, true},
    {"ForkJoinPool", CLASS_JDK_POOL, THREADS_FROM_ARGUMENT, true},
    {"newScheduledThreadPool", CLASS_JDK_TIMER, THREADS_FROM_ARGUMENT, false},
    {"newSingleThreadScheduledExecutor", CLASS_JDK_TIMER, 1, false},
    {"ScheduledThreadPoolExecutor", CLASS_JDK_TIMER, THREADS_FROM_ARGUMENT, false},
    {"Timer", CLASS_JDK_TIMER, 1, false},
};

const PoolSetter POOL_SETTERS[] = {
    {"corePoolSize", POOL_CORE_SIZE, TAKES_COUNT, "pool.core-size"},
    {"poolSize", POOL_CORE_SIZE, TAKES_COUNT, "pool.size"},
    {"maxPoolSize", POOL_MAX_SIZE, TAKES_COUNT, "pool.max-size"},
    {"maximumPoolSize", POOL_MAX_SIZE, TAKES_COUNT, NULL},
    {"queueCapacity", POOL_QUEUE, TAKES_COUNT, "pool.queue-capacity"},
    {"keepAliveSeconds", POOL_KEEP_ALIVE, TAKES_SECONDS, NULL},
    {"keepAlive", POOL_KEEP_ALIVE, TAKES_MILLISECONDS, "pool.keep-alive"},
    {"rejectedExecutionHandler", POOL_REJECTION, TAKES_POLICY, NULL},
    {"executeExistingDelayedTasksAfterShutdownPolicy", POOL_EXECUTE_DELAYED, TAKES_FLAG, NULL},
    {"continueExistingPeriodicTasksAfterShutdownPolicy", POOL_CONTINUE_PERIODIC, TAKES_FLAG, NULL},
    {"waitForTasksToCompleteOnShutdown", POOL_WAITS, TAKES_FLAG, NULL},
    {"awaitTermination", POOL_WAITS, TAKES_FLAG, "shutdown.await-termination"},
    {"awaitTerminationSeconds", POOL_PERIOD, TAKES_SECONDS, NULL},
    {"awaitTerminationMillis", POOL_PERIOD, TAKES_MILLISECONDS, NULL},
    {"awaitTerminationPeriod", POOL_PERIOD, TAKES_MILLISECONDS,
     "shutdown.await-termination-period"},
    {"taskTerminationTimeout", POOL_PERIOD, TAKES_MILLISECONDS, NULL},
    {"acceptTasksAfterContextClose", POOL_ACCEPTS_LATE, TAKES_FLAG,
     "pool.shutdown.accept-tasks-after-context-close"},
    {"strictEarlyShutdown", POOL_STRICT, TAKES_FLAG, NULL},
    {"phase", POOL_PHASE, TAKES_COUNT, NULL},
    {"concurrencyLimit", POOL_LIMIT, TAKES_COUNT, "simple.concurrency-limit"},
    {0},
};

const char *const POOL_WORDS[] = {"ThreadPoolTaskScheduler",
                                  "ThreadPoolTaskExecutor",
                                  "SimpleAsyncTaskScheduler",
                                  "SimpleAsyncTaskExecutor",
                                  "ScheduledThreadPoolExecutor",
                                  "ThreadPoolExecutor",
                                  "ThreadPoolTaskSchedulerBuilder",
                                  "ThreadPoolTaskExecutorBuilder",
                                  "VirtualThreadTaskExecutor",
                                  "TaskScheduler",
                                  "TaskExecutor",
                                  "AsyncTaskExecutor",
                                  "ConcurrentTaskScheduler",
                                  "ConcurrentTaskExecutor",
                                  "Executors",
                                  "Executor",
                                  "ExecutorService",
                                  "ScheduledExecutorService",
                                  "ForkJoinPool",
                                  "Timer",
                                  NULL};

const char *const POOL_WRAPPERS[] = {"*Executor*", "*Scheduler*", "*Decorator*",
                                     "monitor",    "wrap",        NULL};
const char *const PASSIVE_POOL_WRAPPERS[] = {"Concurrent*", "DelegatingSecurityContext*",
                                             "TaskExecutorAdapter", NULL};

const char *const SHUTDOWN_SETTERS[] = {"setWaitForTasksToCompleteOnShutdown",
                                        "setAwaitTerminationSeconds",
                                        "setAwaitTerminationMillis",
                                        "setTaskTerminationTimeout",
                                        "setAcceptTasksAfterContextClose",
                                        "setStrictEarlyShutdown",
                                        "setExecuteExistingDelayedTasksAfterShutdownPolicy",
                                        "setContinueExistingPeriodicTasksAfterShutdownPolicy",
                                        NULL};

const PoolMaker *pool_maker_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(MAKERS); i++)
        if (strcmp(name, MAKERS[i].name) == 0)
            return &MAKERS[i];
    return NULL;
}

const PoolSetter *pool_setter_named(const char *name) {
    const bool prefixed = g_str_has_prefix(name, "set");
    for (const PoolSetter *setter = POOL_SETTERS; setter->name; setter++)
        if (prefixed ? g_ascii_strcasecmp(name + 3, setter->name) == 0
                     : strcmp(name, setter->name) == 0)
            return setter;
    return NULL;
}

const char *rejection_policy_named(const char *class_name) {
    static const char *const POLICIES[][2] = {{"AbortPolicy", "abort"},
                                              {"CallerRunsPolicy", "caller-runs"},
                                              {"DiscardPolicy", "discard"},
                                              {"DiscardOldestPolicy", "discard-oldest"}};
    for (size_t i = 0; i < G_N_ELEMENTS(POLICIES); i++)
        if (strcmp(class_name, POLICIES[i][0]) == 0)
            return POLICIES[i][1];
    return NULL;
}

bool is_pool_type_name(const char *name) {
    return g_strv_contains(POOL_CLASSES, name) || g_str_has_suffix(name, "TaskExecutor") ||
           g_str_has_suffix(name, "TaskScheduler") ||
           g_strv_contains(NAMES("Executor", "ExecutorService", "ScheduledExecutorService",
                                 "ListeningExecutorService", "ForkJoinPool"),
                           name);
}
