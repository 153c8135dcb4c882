// The keys of each type of bean.
#include "harness/scenario/sections/reader.h"

enum {
    SCHEDULER = 1 << GS_TASK_SCHEDULER,
    EXECUTOR = 1 << GS_TASK_EXECUTOR,
    SPRING_POOLS = SCHEDULER | EXECUTOR,
    SIMPLE = 1 << GS_SIMPLE_SCHEDULER | 1 << GS_SIMPLE_EXECUTOR,
    TIMER = 1 << GS_JDK_TIMER,
    JDK_POOL = 1 << GS_JDK_POOL,
    LIFECYCLE = 1 << GS_LIFECYCLE,
    RESOURCE = 1 << GS_RESOURCE,
    LIBRARY = 1 << GS_LIBRARY_BEAN,
    MAX_ACTIONS = 100,
};

static const char *const type_names[] = {
    [GS_TASK_SCHEDULER] = "ThreadPoolTaskScheduler",
    [GS_TASK_EXECUTOR] = "ThreadPoolTaskExecutor",
    [GS_SIMPLE_SCHEDULER] = "SimpleAsyncTaskScheduler",
    [GS_SIMPLE_EXECUTOR] = "SimpleAsyncTaskExecutor",
    [GS_JDK_TIMER] = "ScheduledThreadPoolExecutor",
    [GS_JDK_POOL] = "ThreadPoolExecutor",
    [GS_LIFECYCLE] = "SmartLifecycle",
    [GS_RESOURCE] = "resource",
    [GS_PLAIN_BEAN] = "bean",
    [GS_LIBRARY_BEAN] = "scheduler",
    NULL,
};

static const char *const policy_names[] = {
    [GS_ABORT] = "abort",
    [GS_CALLER_RUNS] = "caller-runs",
    [GS_DISCARD] = "discard",
    [GS_DISCARD_OLDEST] = "discard-oldest",
    NULL,
};

static const char *const action_names[] = {
    [GS_DO_SHUTDOWN] = "shutdown",
    [GS_DO_SHUTDOWN_NOW] = "shutdown-now",
    [GS_DO_CLOSE] = "close",
    [GS_DO_INFERRED] = "inferred",
    NULL,
};

static const Field action_fields[] = {
    {KEY("await", SHAPE(.scalar = SCALAR_DURATION, .forever = "unbounded"),
         "The time given to awaitTermination()."),
     SLOT(GsAction, period), .required = true},
    {0},
};

#define ACTION .scalar = SCALAR_WORD, .words = action_names, .fields = action_fields
#define BOUND(least)                                                                               \
    SHAPE(.scalar = SCALAR_INTEGER, .min = (least), .max = INT32_MAX, .forever = "unbounded")

const Shape bean_type_shape = {.scalar = SCALAR_WORD, .words = type_names};
const Shape action_shape = {ACTION};
static const Shape actions_shape = {ACTION, .items = &action_shape, .max_count = MAX_ACTIONS};

#define BOOT_POOL .scalar = SCALAR_WORD, .words = WORDS(BOOT_SCHEDULER, BOOT_EXECUTOR)
static const Shape boot_pools_shape = {BOOT_POOL, .items = SHAPE(BOOT_POOL)};

static const char *bean_library(size_t position) {
    for (size_t i = 0; gs_library_at(i); i++)
        if (gs_library_at(i)->traits & (GS_IS_RESOURCE | GS_SCHEDULES) && position-- == 0)
            return gs_library_at(i)->name;
    return NULL;
}

static const Field bean_fields[] = {
    {KEY("type", &bean_type_shape, "Its Java class. Boot's two pools take none.")},
    {KEY("depends-on", &texts_shape, "Beans that are created before it and destroyed after it.")},
    {KEY("created", &created_shape, "When it is created, if not in its place in the list.")},
    {KEY("source", &text_shape, "Where init found it.")},
    {KEY("beside", &boot_pools_shape, "Boot's pools that it does not replace."),
     .kinds = SPRING_POOLS | SIMPLE},
    {KEY("pool-size", &size_shape, "Its threads."), SLOT(GsBean, pool.core_size),
     .kinds = SCHEDULER},
    {KEY("core-pool-size", SHAPE(.scalar = SCALAR_INTEGER, .max = INT32_MAX),
         "The threads that it starts before it queues."),
     SLOT(GsBean, pool.core_size), .kinds = EXECUTOR | JDK_POOL | TIMER},
    {KEY("max-pool-size", BOUND(1), "The threads that it grows to once the queue is full."),
     SLOT(GsBean, pool.max_size), .kinds = EXECUTOR | JDK_POOL},
    {KEY("queue-capacity", BOUND(0), "How much work may wait; 0 hands it straight to a thread."),
     SLOT(GsBean, pool.queue_capacity), .kinds = EXECUTOR | JDK_POOL},
    {KEY("keep-alive", &duration_shape, "How long a thread above the core size may idle."),
     SLOT(GsBean, pool.keep_alive), .kinds = EXECUTOR | JDK_POOL},
    {KEY("rejection-policy", SHAPE(.scalar = SCALAR_WORD, .words = policy_names),
         "What becomes of work that it cannot take."),
     SLOT(GsBean, pool.rejection_policy), .kinds = SPRING_POOLS | JDK_POOL | TIMER},
    {KEY("execute-existing-delayed-tasks", &flag_shape,
         "Whether one-shots that are not yet due survive shutdown(); default true."),
     SLOT(GsBean, pool.execute_delayed), .kinds = SCHEDULER | TIMER},
    {KEY("continue-existing-periodic-tasks", &flag_shape,
         "Whether periodic tasks survive shutdown(); default false."),
     SLOT(GsBean, pool.continue_periodic), .kinds = SCHEDULER | TIMER},
    {KEY("wait-for-tasks-to-complete-on-shutdown", &flag_shape,
         "shutdown() at destruction, in place of the stop phase and shutdownNow()."),
     SLOT(GsBean, pool.wait_for_tasks), .kinds = SPRING_POOLS},
    {KEY("await-termination-period", &duration_shape, "How long its destruction waits for it."),
     SLOT(GsBean, pool.await_period), .kinds = SPRING_POOLS},
    {KEY("accept-tasks-after-context-close", &flag_shape, "Leave it alone until its destruction."),
     SLOT(GsBean, pool.accept_after_close), .kinds = SPRING_POOLS},
    {KEY("strict-early-shutdown", &flag_shape, "Refuse work as soon as the context closes."),
     SLOT(GsBean, pool.strict_early_shutdown), .kinds = EXECUTOR},
    {KEY("phase", &phase_shape, "Its stop phase; the highest stops first."), SLOT(GsBean, phase),
     .kinds = SPRING_POOLS | LIFECYCLE | RESOURCE | LIBRARY},
    {KEY("task-termination-timeout", &duration_shape, "How long its destruction waits for it."),
     SLOT(GsBean, pool.await_period), .kinds = SIMPLE},
    {KEY("concurrency-limit", BOUND(-1), "The most threads at once; -1 for no limit."),
     SLOT(GsBean, pool.concurrency_limit), .kinds = SIMPLE},
    {KEY("on-destroy", &actions_shape,
         "What its owner does to it, at stopped-at or in @PreDestroy."),
     .kinds = SPRING_POOLS | JDK_POOL | TIMER},
    {KEY("on-shutdown-hook", &actions_shape, "What a JVM hook does to it, beside Spring's hook."),
     .kinds = JDK_POOL | TIMER},
    {KEY("stopped-at", &point_shape, "Where in the shutdown the application stops it."),
     .kinds = SPRING_POOLS | SIMPLE | JDK_POOL | TIMER},
    {KEY("stop-takes", &duration_shape, "How long it takes to stop."),
     SLOT(GsBean, lifecycle.stop_takes), .kinds = LIFECYCLE},
    {KEY("stop-blocks", &flag_shape, "It stops on the closing thread, outside the phase budget."),
     SLOT(GsBean, lifecycle.stop_blocks), .kinds = LIFECYCLE},
    {KEY("library", SHAPE(.scalar = SCALAR_WORD, .word_at = bean_library),
         "What it is, which decides when it closes."),
     .kinds = RESOURCE | LIBRARY},
    {KEY("own-factory", &flag_shape,
         "The application builds it, so Boot's properties do not reach it."),
     .kinds = LIBRARY},
    {KEY("thread-count", &size_shape, "Its threads."), SLOT(GsBean, library.threads),
     .kinds = LIBRARY},
    {KEY("wait-for-jobs-to-complete-on-shutdown", &flag_shape,
         "Whether its destruction waits for running jobs, without limit."),
     SLOT(GsBean, library.waits), .kinds = LIBRARY},
    {KEY("gone-after", &duration_shape, "A sidecar: it is gone this long after the stop began."),
     SLOT(GsBean, resource.gone_after), .kinds = RESOURCE},
    {KEY("destroy-takes", &duration_shape, "How long it takes to close."),
     SLOT(GsBean, resource.destroy_takes), .kinds = RESOURCE},
    {0},
};

const Shape beans_shape = {.named = SHAPE(.fields = bean_fields, .kind_key = "type"),
                           .noun = "bean",
                           .implicit = WORDS(BOOT_SCHEDULER, BOOT_EXECUTOR),
                           .max_count = MAX_BEANS};
