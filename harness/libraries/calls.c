#include "harness/libraries/calls.h"

#define POOLS                                                                                      \
    "Executor", "Executors", "*TaskExecutor", "*PoolExecutor", "*ExecutorService",                 \
        "*TaskScheduler", "ForkJoinPool", "*Task*Builder", "TaskExecutorAdapter"
// Other libraries' pools and helpers, whose threads cannot be told.
#define FOREIGN_POOLS                                                                              \
    "ThreadUtil", "*EventLoop", "*EventLoopGroup", "*EventExecutorGroup", "*WheelTimer",           \
        "Dispatchers", "*ThreadPool"
#define FUTURES "*Future", "FutureTask", "CompletionStage", "ForkJoinTask"
#define THREADS "Thread", "thread", "*ThreadFactory"
#define FLOWS "flow", "*Flow", "flowOf"
#define STREAMS                                                                                    \
    "Mono", "Flux", "Sinks", "WebClient", "Reactive*", "R2dbc*", "DatabaseClient", "mono", "flux", \
        FLOWS, "Completable", "Single", "Maybe", "Observable", "Flowable"
#define COROUTINES "launch", "async", "Job", "Deferred", "*Scope", "SupervisorJob"
#define PROVIDERS "ObjectProvider", "ObjectFactory", "Provider"
#define LOGGERS                                                                                    \
    "log", "logger", "LOG", "LOGGER", "Log", "*Logger", "LoggerFactory", "*Logging", "MDC"
#define IN_MEMORY                                                                                  \
    "Atomic*", "LongAdder", "*List", "*Set", "*Map", "*Queue", "*Deque", "Collection*", "Arrays",  \
        "Optional", "Objects", "String", "StringBuilder", "StringUtils", "Math", "Integer",        \
        "Long", "Boolean", "UUID", "Instant", "Duration", "LocalDate", "LocalTime", "*DateTime",   \
        "Clock", "System", "Runtime", "Collectors", "Stream", "IntStream", "LongStream",           \
        "Counter", "MeterRegistry", "*Random", "*Lock", "Environment", "*Event", "*Arguments",     \
        "TimeUnit", "*Exception", "Throwable", "*Of", "MessageDigest", "BigInteger", "BigDecimal", \
        "Double", "Base64", "HexFormat", "Pattern", "*Formatter", "StopWatch", "Gauge",            \
        "DistributionSummary", "*ContextHolder", "ThreadLocal", "Comparator", "Assert", "Phaser",  \
        "Semaphore", "CountDownLatch", "Date", "TriggerContext", "*Trigger", "InetAddress",        \
        "*Properties", "*ApplicationContext", "ZoneId", "TimeZone", "Locale", "ManagementFactory", \
        "Schedulers", "Entry", "Iterator"

const char *const THREAD_CHANGING_OPERATORS[] = {
    "*On",       "delay*",     "interval", "defer", "create", "from*Future", "fromCompletionStage",
    "retryWhen", "repeatWhen", NULL};
const char *const JOINING_OPERATORS[] = {"*latMap*", "concatMap", "then", "thenMany", "thenEmpty",
                                         "*zip*",    "merge*",    "when", NULL};
const char *const PIPELINE_OPERATORS[] = {
    "doOn*", "subscribeOn", "publishOn", "flatMapMany", "onErrorResume", "switchIfEmpty", NULL};
const char *const SOUNDS_ASYNCHRONOUS[] = {"*Async", "async*", "*Later", "*InBackground", NULL};
const char *const SYNCHRONIZERS[] = {"Atomic*",        "LongAdder", "*Lock", "Semaphore", "Phaser",
                                     "CountDownLatch", "*Set",      "*Map",  NULL};
const char *const COROUTINE_CONTEXTS[] = {"Job",         "*Job", "Dispatchers",
                                          "*Dispatcher", "plus", NULL};

const KnownCall KNOWN_CALLS[] = {
    {ROLE_APPLY, NAMES("apply"), NULL},
    {ROLE_ALSO, NAMES("also"), NULL},
    {ROLE_RUN, NAMES("run", "with"), NULL},
    {ROLE_LET, NAMES("let", "use"), NULL},
    {ROLE_QUICK, NULL, NAMES(LOGGERS)},

    {ROLE_SUBMIT, NAMES("execute", "submit", "submitCompletable", "submitListenable"),
     NAMES(POOLS, "*CompletionService")},
    {ROLE_SUBMIT, NAMES("schedule", "scheduleDirect"), NAMES("Schedulers")},
    {ROLE_SUBMIT, NAMES("execute", "execAsync", "newTimeout"), NAMES(FOREIGN_POOLS)},
    {ROLE_SUBMIT_ALL, NAMES("invokeAll", "invokeAny"), NAMES(POOLS)},
    {ROLE_RUN_ASYNC, NAMES("runAsync", "supplyAsync", "completeAsync"), NULL},
    {ROLE_RUN_ASYNC, NAMES("sendAsync"), NAMES("HttpClient")},
    {ROLE_THEN_ASYNC,
     NAMES("thenApplyAsync", "thenAcceptAsync", "thenRunAsync", "thenComposeAsync",
           "whenCompleteAsync", "handleAsync", "exceptionallyAsync", "exceptionallyComposeAsync",
           "thenCombineAsync", "thenAcceptBothAsync", "runAfterBothAsync", "applyToEitherAsync",
           "acceptEitherAsync", "runAfterEitherAsync"),
     NULL},
    {ROLE_SCHEDULE, NAMES("schedule"), NAMES(POOLS, "Timer")},
    {ROLE_SCHEDULE,
     NAMES("addCronTask", "addTriggerTask", "addOneTimeTask", "scheduleCronTask",
           "scheduleTriggerTask", "scheduleOneTimeTask"),
     NULL},
    {ROLE_SCHEDULE_AT_RATE,
     NAMES("scheduleAtFixedRate", "addFixedRateTask", "scheduleFixedRateTask", "fixedRateTimer",
           "schedulePeriodically", "schedulePeriodicallyDirect"),
     NULL},
    {ROLE_SCHEDULE_WITH_DELAY,
     NAMES("scheduleWithFixedDelay", "addFixedDelayTask", "scheduleFixedDelayTask"), NULL},
    {ROLE_SCHEDULE_WITH_DELAY, NAMES("timer"), NAMES("")},
    {ROLE_START_THREAD, NAMES("start"), NAMES(THREADS)},
    {ROLE_START_THREAD, NAMES("startVirtualThread", "thread"), NULL},
    {ROLE_LAUNCH, NAMES("launch", "async"), NAMES("", "*Scope")},
    {ROLE_LAUNCH, NAMES("future"), NAMES("*Scope")},
    {ROLE_SUBSCRIBE, NAMES("subscribe", "subscribeWith", "connect", "toFuture"), NAMES(STREAMS)},
    {ROLE_SUBSCRIBE, NAMES("launchIn"), NULL},
    {ROLE_ADD_HOOK, NAMES("addShutdownHook"), NULL},
    {ROLE_ADD_LISTENER, NAMES("addListeners", "addApplicationListener"), NULL},
    {ROLE_ADD_LISTENER, NAMES("listeners"), NAMES("SpringApplicationBuilder")},
    {ROLE_ADD_HANDLER, NAMES("add"),
     NAMES("SpringApplication", "SpringApplicationShutdownHandlers")},
    {ROLE_START_APPLICATION, NAMES("run"), NAMES("SpringApplication", "SpringApplicationBuilder")},
    {ROLE_START_APPLICATION, NAMES("runApplication"), NULL},
    {ROLE_LOOK_UP, NAMES("getBean", "getBeansOfType"), NULL},
    {ROLE_EXIT, NAMES("exit", "halt"), NAMES("System", "Runtime")},
    {ROLE_EXIT, NAMES("exitProcess"), NULL},
    {ROLE_REQUIRE, NAMES("state", "isTrue", "checkState", "checkArgument", "check", "require"),
     NAMES("", "Assert", "Preconditions", "Validate")},
    {ROLE_BLOCK_ON,
     NAMES("block", "blockLast", "blockFirst", "blockOptional", "awaitSingle", "blockingAwait",
           "blockingGet", "blockingFirst", "blockingLast", "blockingSubscribe"),
     NAMES(STREAMS)},
    {ROLE_CANCEL, NAMES("cancel", "cancelAndJoin", "cancelChildren", "dispose"),
     NAMES("", FUTURES, POOLS, COROUTINES, STREAMS, "Disposable", "Timer")},
    {ROLE_BLOCK_ON, NAMES("collect", "collectLatest"), NAMES(FLOWS)},
    {ROLE_WAIT, NAMES("join", "get", "await"), NAMES("CompletableFuture")},
    {ROLE_KEEP, NULL, NAMES(STREAMS)},
    {ROLE_KEEP,
     NAMES("Thread", "unstarted", "newThread", "FutureTask", "CronTask", "FixedRateTask",
           "FixedDelayTask", "IntervalTask", "TriggerTask", "mono", "flux", "flow", "channelFlow",
           "callable", "WebAsyncTask", "setThreadFactory", "setTaskDecorator",
           "setRejectedExecutionHandler", "setErrorHandler", "setUncaughtExceptionHandler",
           "ThreadPoolExecutor", "ScheduledThreadPoolExecutor"),
     NULL},
    {ROLE_THEN,
     NAMES("thenApply", "thenAccept", "thenRun", "thenCompose", "thenCombine", "whenComplete",
           "handle", "exceptionally", "orTimeout", "completeOnTimeout", "toCompletableFuture"),
     NAMES(FUTURES, POOLS)},

    {ROLE_READ_FLAG, NAMES("get"), NAMES("AtomicBoolean")},
    {ROLE_READ_FLAG, NAMES("isShutdown"), NAMES(POOLS)},
    {ROLE_READ_TERMINATED, NAMES("isTerminated"), NAMES(POOLS)},
    {ROLE_WRITE_FLAG, NAMES("set", "lazySet", "getAndSet", "compareAndSet"),
     NAMES("AtomicBoolean")},
    {ROLE_RAISE_FLAG, NAMES("countDown"), NULL},
    {ROLE_AWAIT_FLAG, NAMES("await"), NAMES("CountDownLatch")},
    {ROLE_READ_INTERRUPT, NAMES("isInterrupted", "interrupted"), NULL},
    {ROLE_INTERRUPT, NAMES("interrupt"), NULL},
    {ROLE_STOP_POOL, NAMES("shutdown", "shutdownNow", "close", "destroy"), NAMES(POOLS)},
    {ROLE_AWAIT_POOL, NAMES("awaitTermination"),
     NAMES("Executor*", "*Executor", "*ExecutorService", "ForkJoinPool")},
    {ROLE_AWAIT_POOL, NAMES("shutdownAndAwaitTermination"), NULL},
    {ROLE_WAIT, NAMES("join", "get", "await"), NAMES(FUTURES, POOLS, THREADS)},
    {ROLE_WAIT, NAMES("join", "await"), NAMES(COROUTINES)},
    {ROLE_WAIT, NAMES("awaitAll", "joinAll"), NULL},
    {ROLE_WAIT, NAMES("take", "poll"), NAMES("*CompletionService")},
    {ROLE_LOCK,
     NAMES("lock", "tryLock", "lockInterruptibly", "tryAcquire", "acquireUninterruptibly",
           "arriveAndAwaitAdvance", "awaitAdvance", "awaitAdvanceInterruptibly"),
     NAMES("*Lock", "Semaphore", "Phaser")},
    {ROLE_SPIN, NAMES("sleepUninterruptibly", "parkNanos", "onSpinWait"), NULL},
    {ROLE_SLEEP, NAMES("sleep"), NULL},
    {ROLE_SLEEP, NAMES("delay", "wait"), NAMES("")},
    {ROLE_SLEEP, NAMES("take", "poll", "acquire", "await"),
     NAMES("*Blocking*", "DelayQueue", "Semaphore", "Condition")},
    {ROLE_PUBLISH, NAMES("publishEvent"), NULL},
    {ROLE_QUICK, NAMES("currentThread", "getName", "setName"), NAMES(THREADS)},
    {ROLE_KEEP, NULL, NAMES(POOLS, THREADS)},

    {ROLE_SCOPE, NAMES("runBlocking", "coroutineScope", "supervisorScope", "withContext"), NULL},
    {ROLE_BLOCK,
     NAMES("lazy", "runCatching", "synchronized", "withLock", "measureTime", "measureTimeMillis",
           "withTimeout", "withTimeoutOrNull", "computeIfAbsent"),
     NULL},
    {ROLE_LOCK, NAMES("synchronized"), NULL},
    {ROLE_FOR_EACH, NAMES("forEach", "forEachOrdered", "forEachIndexed", "onEach", "repeat"), NULL},
    {ROLE_MAP, NAMES("map", "mapToObj", "mapToInt", "mapToLong", "mapIndexed", "mapNotNull"), NULL},
    {ROLE_FILTER, NAMES("filter", "filterNot", "takeWhile", "peek", "sortedBy", "associateBy"),
     NULL},
    {ROLE_FIND, NAMES("find", "first", "firstOrNull", "single"), NULL},
    {ROLE_LIST, NAMES("of", "asList"), NAMES("List", "Set", "*Stream", "Arrays")},
    {ROLE_LIST, NAMES("of", "ofNullable"), NAMES("Optional")},
    {ROLE_LIST, NAMES("listOf", "setOf", "arrayOf", "sequenceOf"), NULL},
    {ROLE_RANGE, NAMES("range", "until"), NULL},
    {ROLE_CLOSED_RANGE, NAMES("rangeClosed", "rangeTo"), NULL},
    {ROLE_SAME_ELEMENTS,
     NAMES("stream", "boxed", "toList", "collect", "toArray", "toTypedArray", "asSequence",
           "sorted", "parallel", "parallelStream", "values", "getValues", "iterator"),
     NULL},
    {ROLE_SOME_ELEMENTS,
     NAMES("findFirst", "findAny", "limit", "skip", "distinct", "orderedStream"),
     NAMES(IN_MEMORY, PROVIDERS)},
    {ROLE_ENTRIES, NAMES("entrySet", "getEntries"), NULL},
    {ROLE_ELEMENT,
     NAMES("get", "getValue", "getOrDefault", "getObject", "getIfAvailable", "getIfUnique",
           "orElse", "orElseGet", "orElseThrow", "next", "first", "getFirst"),
     NAMES(IN_MEMORY, PROVIDERS)},
    {ROLE_ELEMENT,
     NAMES("lastCompletion", "lastCompletionTime", "lastActualExecution", "lastActualExecutionTime",
           "lastScheduledExecution", "lastScheduledExecutionTime"),
     NULL},
    {ROLE_ADD, NAMES("add"), NAMES("*List", "*ListOf", "*Set", "Collection")},
    {ROLE_ADD, NAMES("put", "putIfAbsent"), NAMES("*Map", "*MapOf")},
    {ROLE_QUICK, NULL,
     NAMES("JobBuilder", "TriggerBuilder", "*ScheduleBuilder", "DateBuilder", "JobKey",
           "TriggerKey", "JobParametersBuilder", "newJob", "newTrigger", "cronSchedule",
           "simpleSchedule")},
    {ROLE_QUICK, NAMES("newJob", "newTrigger", "cronSchedule", "simpleSchedule"), NULL},
    {ROLE_QUICK,
     NAMES("scheduleJob", "rescheduleJob", "addJob", "deleteJob", "checkExists", "start"),
     NAMES("Scheduler", "SchedulerFactoryBean")},
    {ROLE_QUICK, NAMES("setResult", "setErrorResult"), NAMES("DeferredResult")},
    {ROLE_QUICK, NULL, NAMES(IN_MEMORY, FUTURES, COROUTINES, "ScheduledTaskRegistrar")},
    {ROLE_QUICK,
     NAMES("println", "print", "toString", "getMessage", "getClass", "equals", "size", "isEmpty",
           "isNotEmpty", "to", "requireNotNull", "checkNotNull", "mutableListOf", "mutableMapOf",
           "mapOf", "emptyList", "asCoroutineDispatcher", "onFailure", "onSuccess", "wakeup",
           "emit"),
     NULL},
    {ROLE_OTHER, NULL, NULL},
};
