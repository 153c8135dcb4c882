// A bean as the scenario states it. Its phase and a pool's numbers may be GS_UNSET;
// gs_bean_in_force() fills in the properties and the Java class's defaults.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "sim/model/duration.h"
#include "sim/model/shutdown_point.h"

// Stand where an index into the scenario's beans or tasks is expected.
enum { GS_NONE = -1, GS_WEB_SERVER = -2 };

typedef enum {
    GS_TASK_SCHEDULER,   // ThreadPoolTaskScheduler
    GS_TASK_EXECUTOR,    // ThreadPoolTaskExecutor
    GS_SIMPLE_SCHEDULER, // SimpleAsyncTaskScheduler
    GS_SIMPLE_EXECUTOR,  // SimpleAsyncTaskExecutor
    GS_JDK_TIMER,        // ScheduledThreadPoolExecutor
    GS_JDK_POOL,         // ThreadPoolExecutor
    GS_LIFECYCLE,        // SmartLifecycle
    GS_RESOURCE,
    GS_PLAIN_BEAN,
    GS_LIBRARY_BEAN, // a row of sim/libraries says what it is
} GsBeanType;

// Boot's two pools take their type and settings from the properties. Fields set on them are a
// customizer's, and win.
typedef enum { GS_APPLICATION_BEAN, GS_BOOT_SCHEDULER, GS_BOOT_EXECUTOR } GsBeanRole;

typedef enum { GS_ABORT, GS_CALLER_RUNS, GS_DISCARD, GS_DISCARD_OLDEST } GsRejectionPolicy;

// When a bean is created, unless one that depends on it comes sooner.
typedef enum {
    GS_CREATED_IN_ORDER,
    GS_CREATED_FIRST, // even before Boot's executor
    GS_CREATED_EARLY, // before those in order
    GS_CREATED_LATE,  // after them
    GS_CREATED_LAST,  // even after Boot's pools
} GsCreated;

typedef enum {
    GS_DO_SHUTDOWN,
    GS_DO_SHUTDOWN_NOW,
    GS_DO_CLOSE,    // a shutdown, and an await without limit
    GS_DO_INFERRED, // the destroy method that Spring picks
    GS_DO_AWAIT,
} GsActionKind;

typedef struct {
    GsActionKind kind;
    GsDuration period;
} GsAction;

typedef struct {
    const GsAction *items;
    size_t count;
} GsActions;

typedef struct {
    const int *items;
    size_t count;
} GsIndexes;

// Of Spring's pools and the JDK's.
typedef struct {
    int64_t core_size; // also a scheduler's pool-size
    int64_t max_size;
    int64_t queue_capacity;
    GsDuration keep_alive;
    GsRejectionPolicy rejection_policy;
    int64_t execute_delayed;
    int64_t continue_periodic;

    int64_t wait_for_tasks;
    GsDuration await_period; // also task-termination-timeout
    int64_t accept_after_close;
    int64_t strict_early_shutdown;
    int64_t concurrency_limit;

    GsActions on_destroy;
    GsActions on_shutdown_hook;
    GsShutdownPoint stopped_at; // where the application stops it, if not at its destruction
} GsPoolSettings;

typedef struct {
    GsDuration stop_takes;
    bool stop_blocks;
} GsLifecycleSettings;

typedef struct {
    const struct GsBeanKind *library; // or NULL
    GsDuration destroy_takes;
    GsDuration gone_after; // the beginning of the stop; GS_UNSET unless it is a sidecar
} GsResourceSettings;

typedef struct {
    const struct GsBeanKind *kind;
    const struct GsConsumer *consumer; // that the bean stands for, or NULL
    // Of a library's scheduler. The first two may be GS_UNSET.
    int64_t threads;
    int64_t waits;     // for its jobs, at its destruction
    bool own_settings; // they are keys of the bean, and not Boot's properties
} GsLibrarySettings;

typedef struct {
    const char *name;
    GsBeanType type;
    GsBeanRole role;
    GsIndexes depends_on; // without cycles
    GsCreated created;
    int order_question; // whose second answer is or_created
    GsCreated or_created;
    int64_t phase;
    union { // by type
        GsPoolSettings pool;
        GsLifecycleSettings lifecycle;
        GsResourceSettings resource;
        GsLibrarySettings library;
    };
} GsBean;

// A bean with nothing set.
GsBean gs_bean_new(const char *name, GsBeanType type, GsBeanRole role);

// The consumer that the bean stands for, or NULL.
static inline const struct GsConsumer *gs_bean_consumer(const GsBean *bean) {
    return bean->type == GS_LIBRARY_BEAN ? bean->library.consumer : NULL;
}
