// Helpers of common libraries that run the application's callbacks on threads of their own.
#include "harness/libraries/table.h"

const Library LIBRARY_JDK_CALLBACKS = {
    .name = "jdk-callbacks",
    .title = "a callback of the JDK's",
    .packages = NAMES("com.sun.net.httpserver", "java.nio.channels.CompletionHandler",
                      "java.util.concurrent.SubmissionPublisher"),
    .supertypes = NAMES("CompletionHandler"),
    .types = NAMES("HttpServer", "HttpsServer", "SubmissionPublisher"),
};

const Library LIBRARY_SPRING_TASK_LISTS = {
    .name = "spring-task-lists",
    .title = "a list of scheduled tasks",
    .packages = NAMES("org.springframework.scheduling.config",
                      "org.springframework.scheduling.concurrent.ScheduledExecutorTask"),
    .types = NAMES("ScheduledExecutorTask"),
    .calls =
        NAMES("setCronTasks*", "setTriggerTasks*", "setFixedRateTasks*", "setFixedDelayTasks*"),
};

const Library LIBRARY_EJB = {
    .name = "ejb",
    .title = "EJB's @Asynchronous",
    .packages = NAMES("jakarta.ejb", "javax.ejb", "jakarta.enterprise.concurrent"),
    .annotations = NAMES("Asynchronous"),
};

const Library LIBRARY_COROUTINE_CHANNELS = {
    .name = "coroutine-channels",
    .title = "an actor, a producer or a shared flow",
    .packages = NAMES("kotlinx.coroutines.channels", "kotlinx.coroutines.flow"),
    .calls = NAMES("actor", "produce", "produceIn", "shareIn", "stateIn"),
};

const Library LIBRARY_HUTOOL = {
    .name = "hutool",
    .title = "Hutool",
    .artifacts = NAMES("cn.hutool:*"),
    .packages = NAMES("cn.hutool.cron", "cn.hutool.core.io.watch"),
    .types = NAMES("CronUtil", "WatchMonitor", "WatchUtil"),
};

const Library LIBRARY_COMMONS_IO = {
    .name = "commons-io",
    .title = "Commons IO",
    .artifacts = NAMES("commons-io:commons-io"),
    .packages = NAMES("org.apache.commons.io.monitor", "org.apache.commons.io.input"),
    .types = NAMES("FileAlterationMonitor", "Tailer"),
};

const Library LIBRARY_OKHTTP = {
    .name = "okhttp",
    .title = "OkHttp or Retrofit",
    .artifacts = NAMES("com.squareup.okhttp3:*", "com.squareup.retrofit2:*"),
    .packages = NAMES("okhttp3", "retrofit2"),
    .supertypes = NAMES("Callback", "WebSocketListener", "EventSourceListener"),
};

const Library LIBRARY_CAFFEINE = {
    .name = "caffeine",
    .title = "Caffeine's background loading",
    .artifacts = NAMES("com.github.ben-manes.caffeine:*"),
    .packages = NAMES("com.github.benmanes.caffeine"),
    .calls = NAMES("refreshAfterWrite", "buildAsync"),
};

// Otherwise it refreshes on the thread that reads it.
const Library LIBRARY_GUAVA_CACHE = {
    .name = "guava-cache",
    .title = "a Guava cache's background loading",
    .packages = NAMES("com.google.common.cache"),
    .calls = NAMES("asyncReloading", "asynchronous"),
};

const Library LIBRARY_THREAD_POOL_BULKHEAD = {
    .name = "thread-pool-bulkhead",
    .title = "Resilience4j's thread-pool bulkhead",
    .artifacts = NAMES("io.github.resilience4j:*"),
    .packages = NAMES("io.github.resilience4j.bulkhead"),
    .types = NAMES("ThreadPoolBulkhead*"),
    .constants = NAMES("THREADPOOL"),
};

const Library LIBRARY_VAVR = {
    .name = "vavr",
    .title = "a Vavr future",
    .artifacts = NAMES("io.vavr:*"),
    .packages = NAMES("io.vavr.concurrent"),
    .types = NAMES("Future"),
};
