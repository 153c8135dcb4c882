// What is known of an application, as plain data: its beans, its pools, its work and the calls
// between them, each with its origin. The reader of sources produces them, and a recording of a JVM
// can do the same. Nothing here is YAML, and nothing points into a source file's tokens.
#pragma once

#include "harness/findings/rules/finding.h"
#include "harness/libraries/class_path.h"
#include "harness/libraries/pools.h"
#include "harness/support/lists.h"

#define BOOT_SCHEDULER "taskScheduler"
#define BOOT_EXECUTOR "applicationTaskExecutor"
#define EVENT_LOOPS_BEAN "reactorEventLoops"
#define REQUESTS_TASK "http.requests"
// Threads that belong to no bean.
#define COMMON_POOL "common-pool"
#define NEW_THREAD "new-thread"
#define REACTOR_THREADS "reactor"
#define COROUTINE_THREADS "coroutines"

// A value that the application gives to some setting.
typedef struct {
    enum { GIVEN_NOTHING, GIVEN_UNKNOWN, GIVEN_NUMBER, GIVEN_TIME, GIVEN_FLAG, GIVEN_TEXT } kind;
    int64_t number;      // a time is in milliseconds
    const char *text;    // of an unknown value, the reason
    const char *written; // the placeholder that it came from, or NULL
    Place origin;
} Given;

// Why something is not in force. The reason is NULL if it is.
typedef struct {
    const char *reason;
    bool unresolved; // for want of knowledge, and not because it is switched off
} Absence;

typedef struct BeanFact BeanFact;

typedef struct {
    const BeanFact *bean;
    Place origin;
} Injection;

struct BeanFact {
    const char *name; // Spring's
    Place origin;
    GArray *injections;       // of Injection, with @DependsOn
    const Library *resource;  // if it is one, else NULL
    const Library *scheduler; // likewise, with these settings
    GArray *settings;         // of KeyedValue
    bool is_boots_pool;
    bool is_lifecycle; // a SmartLifecycle, with these two
    Given phase;
    bool stop_blocks;
    bool never_calls_back;
    int64_t stop_takes; // these two as a recording timed them, or 0
    int64_t destroy_takes;
    enum { CREATED_IN_ORDER, CREATED_FIRST, CREATED_LAST } created;
};

// A place in the shutdown, in the order in which they come.
typedef struct {
    enum {
        MOMENT_NONE,
        MOMENT_HOOK,
        MOMENT_CLOSED_FIRST,
        MOMENT_CLOSED,
        MOMENT_STOP,
        MOMENT_DESTROY,
        MOMENT_INTERRUPT, // whenever the thread is interrupted
    } kind;
    const BeanFact *bean; // that is stopped or destroyed
} Moment;

// As scenarios and recordings spell each kind.
extern const char *const MOMENT_NAMES[];

typedef struct {
    enum {
        STOP_SHUTDOWN,
        STOP_SHUTDOWN_NOW,
        STOP_AWAIT,
        STOP_AWAIT_UNBOUNDED,
        STOP_CLOSE,
        STOP_INFERRED, // Spring's choice between shutdown() and close()
    } kind;
    int64_t period;
} PoolStop;

typedef struct {
    const char *name;
    Place origin;
    Absence absence;
    enum {
        POOL_IS_BEAN,
        POOL_IS_BOOTS, // the settings are those of customizers
        POOL_IS_FALLBACK,
        POOL_IN_FIELD,
        POOL_IN_METHOD,
        POOL_IS_THREAD, // one that is kept and stopped
    } home;
    PoolClass class; // as it behaves
    const char *remark;
    const char *constructed;   // the class or the factory method that the code names; may be NULL
    const char *variable;      // by which the code at its origin reaches it; may be NULL
    const char *variable_type; // as it is declared; NULL if it is inferred
    const char *owner_class;   // of its field or its @Bean method; may be NULL
    const BeanFact *bean;      // itself, or the one whose field holds it; may be NULL
    bool is_wrapped;           // its bean is another object, which cannot stop it
    bool beside_boots_scheduler;
    bool beside_boots_executor;
    Given settings[POOL_SETTING_COUNT];
    Moment stopped_at;  // by the application's own code
    GArray *on_destroy; // of PoolStop
    GArray *on_hook;
    bool is_stopped_inside; // a Spring pool whose JDK executor gets on_destroy at stopped_at
} PoolFact;

typedef enum {
    TIMING_CRON,
    TIMING_ZONE,
    TIMING_FIXED_DELAY,
    TIMING_FIXED_RATE,
    TIMING_INITIAL_DELAY,
    TIMING_ONCE,
    TIMING_COUNT,
} Timing;

// Where there are several callers, the later of these counts.
typedef enum {
    RUN_BY_HAND_OFF,
    RUN_BY_CALL_AT_START,
    RUN_BY_UNSEEN_CALLER, // at times that nothing tells
    RUN_BY_SCHEDULE,
    RUN_BY_MESSAGES,
    RUN_BY_REQUESTS,
    RUN_AT_START, // on the main thread
    RUN_AT_STOP,
} RunBy;

typedef struct {
    const char *key; // as its library's descriptor names it
    Given value;
} KeyedValue;

typedef struct {
    const char *doubt; // why it cannot be told, or NULL
    const char *name;
    int64_t at_most;
    int64_t at_least;
    bool uses_database_time;
    bool kept_alive;
    const char *version;
} LockFact;

typedef struct TaskFact TaskFact;

// A call by which one task starts another.
typedef struct {
    TaskFact *task;
    Place origin;
    enum { HANDED_SOMETIME, HANDED_AT_START, HANDED_AT_END } at;
    int64_t count;
    bool waits;
    int64_t waits_at_most; // 0 for no limit
    Given delay;
} HandOff;

// A flag on which a task leaves its loop.
typedef struct {
    Moment set_at;
    int64_t checks; // in one run; 0 if that is not known
    int64_t period; // between two of them; 0 likewise
} StopFlag;

// With fewer runs than this, the longest is a doubt.
enum { ENOUGH_RUNS = 10 };

// What recordings showed of a task's runs.
typedef struct {
    const char *in; // the last file that had the task; NULL if none did
    int files;      // that had it
    int64_t count;
    int64_t longest;
    int64_t longest_unfinished;
} SeenRuns;

// A method that is run as a piece of work.
struct TaskFact {
    const char *name;
    Place origin;
    Absence absence;
    bool is_sketch; // known by its shape alone
    const char *declaring_class;
    const char *bean_class;
    const char *method;

    SeenRuns seen;

    RunBy run_by;
    bool is_registered; // Spring schedules it as it creates its bean
    Given timing[TIMING_COUNT];
    int64_t calls_at_start;
    Moment moment;
    GArray *consumer; // of KeyedValue
    GArray *repeats;  // of int64_t: the delays with which each run schedules the next
    bool repeats_endlessly;

    Given pool;                // nothing for the default of its kind
    Given async_pool;          // to which each scheduled run is handed
    const BeanFact *scheduler; // where that pool is a library's scheduler
    bool is_exclusive;         // a firing waits for the run before it
    const Library *library;    // that records each run as a job; may be NULL
    const BeanFact *cancelled_with;
    Moment cancelled_at; // by the application's own code
    bool cancel_interrupts;
    GPtrArray *awaits;      // of TaskFact: those for which work at a stop waits first
    int64_t awaits_at_most; // 0 for no limit
    LockFact *lock;         // may be NULL

    GArray *hand_offs; // of HandOff
    GPtrArray *uses;   // of BeanFact
    StopFlag stop_flag;
    bool is_instant; // it only waits for other tasks, or hands work over
    bool is_lambda;  // named after the method in which it stands, whose timer does not measure it
    bool is_loop;
    bool ignores_interrupts;
};

// What the facts leave open, or a mistake that only they show.
typedef struct {
    FindingKind kind;
    Place origin;
    const char *message;
} Remark;

typedef struct {
    Arena *arena;
    const ClassPath *class_path; // the dependencies
    int java;                    // 0 if it is not known
    GPtrArray *beans;            // of BeanFact, in the order of their creation
    GPtrArray *pools;            // of PoolFact
    GPtrArray *tasks;            // of TaskFact
    GPtrArray *remarks;          // of Remark
    bool order_is_seen;          // of the beans, in a recording
    bool has_seen_stop;
} Facts;

Facts *facts_new(Arena *arena);
// Neither is listed in the facts yet.
BeanFact *bean_fact_new(Arena *arena, const char *name, Place origin);
PoolFact *pool_fact_new(Arena *arena, const char *name, Place origin);
TaskFact *task_fact_add(Facts *facts, const char *name, Place origin);

// Leaves it out for want of knowledge, unless it is left out already.
void task_unresolved(TaskFact *task, const char *reason);
static inline bool task_is_off(const TaskFact *task) {
    return task->absence.reason && !task->absence.unresolved;
}
// NULL gives an unknown value.
Given given_text(const char *text);
bool task_runs_on(const TaskFact *task, const char *pool);
// Whether the known callers can have two runs on the pool at once, so that its size matters.
bool pool_can_be_busy(const Facts *facts, const char *pool);
// Whether some task that is in force runs on it.
bool pool_is_used(const Facts *facts, const char *pool);
void keyed_value_set(GArray *values, const char *key, Given value);

void remark_add(Facts *facts, FindingKind kind, Place origin, const char *format, ...)
    G_GNUC_PRINTF(4, 5);
#define remark_unresolved(facts, ...) remark_add(facts, FINDING_SOURCE_NOT_UNDERSTOOD, __VA_ARGS__)
