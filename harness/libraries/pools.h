// The thread pools of the JDK and Spring: their classes, factories and setters.
#pragma once

#include <stdint.h>

#include "harness/libraries/library.h"

typedef enum {
    CLASS_TASK_SCHEDULER,
    CLASS_TASK_EXECUTOR,
    CLASS_SIMPLE_SCHEDULER,
    CLASS_SIMPLE_EXECUTOR,
    CLASS_JDK_TIMER,
    CLASS_JDK_POOL,
} PoolClass;

typedef enum {
    POOL_CORE_SIZE,
    POOL_MAX_SIZE,
    POOL_QUEUE,
    POOL_KEEP_ALIVE,
    POOL_REJECTION,
    POOL_EXECUTE_DELAYED,
    POOL_CONTINUE_PERIODIC,
    POOL_WAITS,
    POOL_PERIOD,
    POOL_ACCEPTS_LATE,
    POOL_STRICT,
    POOL_PHASE,
    POOL_LIMIT,
    POOL_SETTING_COUNT,
} PoolSetting;

enum { THREADS_FROM_ARGUMENT = -1, THREADS_FROM_SETTERS = -2, ENDLESS_THREADS = INT32_MAX };

// A constructor, a static factory or a builder.
typedef struct {
    const char *name;
    PoolClass class;
    int64_t threads;
    bool declares_close; // so Spring's inferred destroy method waits for its work
} PoolMaker;

typedef struct {
    const char *name; // without "set"
    PoolSetting setting;
    enum { TAKES_COUNT, TAKES_FLAG, TAKES_SECONDS, TAKES_MILLISECONDS, TAKES_POLICY } argument;
    const char *boot_property; // under spring.task.execution or .scheduling
} PoolSetter;

// Each ends with a NULL name. The classes are in the order of PoolClass.
extern const char *const POOL_CLASSES[];
extern const PoolSetter POOL_SETTERS[];
// Each class with its ancestors, for the four that are Spring's.
extern const char *const *const POOL_ANCESTRIES[];
// Words of which a file that builds or holds a pool has at least one.
extern const char *const POOL_WORDS[];
// Globs over the classes and methods that wrap a pool, and those of them known not to stop it.
extern const char *const POOL_WRAPPERS[];
extern const char *const PASSIVE_POOL_WRAPPERS[];
// The setters that change a shutdown, so that none may go unread.
extern const char *const SHUTDOWN_SETTERS[];

// Each gives NULL if there is none. A setter may have its "set".
const PoolMaker *pool_maker_named(const char *name);
const PoolSetter *pool_setter_named(const char *name);
// The scenario's word for one of the JDK's four handlers of refused work.
const char *rejection_policy_named(const char *class_name);
// Whether a variable of this type holds a pool.
bool is_pool_type_name(const char *name);

static inline bool is_timer(PoolClass class) {
    return class == CLASS_TASK_SCHEDULER || class == CLASS_SIMPLE_SCHEDULER ||
           class == CLASS_JDK_TIMER;
}
static inline bool is_jdk_pool(PoolClass class) {
    return class == CLASS_JDK_TIMER || class == CLASS_JDK_POOL;
}
