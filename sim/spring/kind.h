// What a kind of bean is, and what it does in the context. Spring's and the JDK's classes each have
// one, and so does each library. The rest of the context asks the kind and names no class.
#pragma once

#include "sim/model/consumer.h"
#include "sim/model/setting.h"

struct GsContext;
struct GsDelivery;

typedef enum {
    GS_RUNS_WORK = 1 << 0,       // a task can name it as its executor
    GS_SCHEDULES = 1 << 1,       // also a task with a timer or a cron
    GS_SPRING_POOL = 1 << 2,     // ThreadPoolTaskScheduler or ThreadPoolTaskExecutor
    GS_THREAD_PER_TASK = 1 << 3, // SimpleAsyncTaskScheduler or SimpleAsyncTaskExecutor
    GS_JDK_EXECUTOR = 1 << 4,    // only the application's own code stops it
    GS_OWN_TRIGGERS = 1 << 5,    // it cancels its tasks itself, and Spring does not
    GS_UNMANAGED = 1 << 6,       // threads that the context knows nothing of
    GS_IS_RESOURCE = 1 << 7,     // its settings are a resource's
    GS_HAS_POOL_SETTINGS = GS_SPRING_POOL | GS_THREAD_PER_TASK | GS_JDK_EXECUTOR,
} GsTrait;

// A bean's pools, or GS_NONE. All are the same but in a SimpleAsyncTaskScheduler.
typedef struct {
    int triggers;
    int fixed_delay;
    int workers;
} GsBeanPools;

// Any function may be NULL. Each gets the bean's index, or GS_WEB_SERVER. Those from `closing` on
// append steps to the plan.
typedef struct GsBeanKind {
    const char *name;
    unsigned traits;
    // Fills in what the scenario leaves unset.
    void (*apply_defaults)(const GsScenario *scenario, GsBean *bean);
    // The key of one of its settings, as gs_setting_key() returns it.
    char *(*setting_key)(const GsScenario *scenario, GsSetting setting);

    // Its own cron dialect as Spring's, or NULL and why not. The caller frees both.
    char *(*translate_cron)(const char *expression, char **error);

    // What its tasks run on, and how a consumer's messages reach them.
    GsBeanPools (*add_pools)(struct GsContext *context, int bean);
    void (*deliver)(const GsScenario *scenario, const GsConsumer *consumer,
                    struct GsDelivery *delivery);
    // Whether the application can tell the consumer to leave the rest of its poll at a stop.
    bool (*can_stop_immediately)(const GsScenario *scenario, const GsConsumer *consumer);

    // At the ContextClosedEvent.
    void (*closing)(struct GsContext *context, int bean);
    // Whether it has a stop phase; without this function it has one if it has `stop`.
    bool (*joins_phase)(const struct GsContext *context, int bean);
    // In its phase. Both return whether it counts the phase's latch down later, and not at once.
    bool (*drain)(struct GsContext *context, int bean); // a web server's graceful shutdown
    bool (*stop)(struct GsContext *context, int bean);
    // Phase 0, for a web server that ends its threads there.
    void (*release)(struct GsContext *context, int bean);
    // A web server is destroyed after every bean.
    void (*destroy)(struct GsContext *context, int bean);
    // In a JVM hook of its own, beside Spring's.
    void (*hook)(struct GsContext *context, int bean);
} GsBeanKind;

const GsBeanKind *gs_bean_kind(const GsBean *bean);

// Whether it has any of these traits. One of Boot's pools must be in force.
static inline bool gs_bean_is(const GsBean *bean, unsigned traits) {
    return (gs_bean_kind(bean)->traits & traits) != 0;
}

// Spring leaves such a pool alone until it destroys it. The bean must be in force.
static inline bool gs_stops_late(const GsBean *bean) {
    return gs_bean_is(bean, GS_SPRING_POOL) &&
           (bean->pool.wait_for_tasks || bean->pool.accept_after_close);
}
