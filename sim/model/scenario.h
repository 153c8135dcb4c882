// The validated model. Whoever builds it owns its memory; the simulator only reads it.
#pragma once

#include "sim/model/platform.h"
#include "sim/model/task.h"
#include "sim/model/version.h"

// The Spring properties that the model reads. Each may be GS_UNSET.
typedef struct {
    GsDuration phase_timeout;       // spring.lifecycle.timeout-per-shutdown-phase
    int64_t shutdown_hook;          // spring.main.register-shutdown-hook
    int64_t lazy_initialization;    // spring.main.lazy-initialization
    int64_t virtual_threads;        // spring.threads.virtual.enabled
    int64_t graceful_web;           // server.shutdown
    int64_t web_threads;            // the web server's most threads
    int64_t scheduler_size;         // spring.task.scheduling.pool.size
    int64_t scheduler_await;        //   .shutdown.await-termination
    GsDuration scheduler_period;    //   .shutdown.await-termination-period
    int64_t scheduler_limit;        //   .simple.concurrency-limit; below 1 means none
    int64_t executor_core_size;     // spring.task.execution.pool.core-size
    int64_t executor_max_size;      //   .pool.max-size
    int64_t executor_queue;         //   .pool.queue-capacity
    GsDuration executor_keep_alive; //   .pool.keep-alive
    int64_t executor_core_timeout;  //   .pool.allow-core-thread-timeout
    int64_t executor_accept_late;   //   .pool.shutdown.accept-tasks-after-context-close
    int64_t executor_await;         //   .shutdown.await-termination
    GsDuration executor_period;     //   .shutdown.await-termination-period
    int64_t executor_limit;         //   .simple.concurrency-limit; below 1 means none
} GsProperties;

// Properties with nothing set.
GsProperties gs_properties_new(void);

typedef struct {
    GsVersion boot;
    GsRules rules;     // gs_rules_of(boot)
    int java;          // its feature release, or 0 if unknown
    int java_question; // then, if it matters: whether it is 19 or later
    GsProperties properties;
    GsDuration exit_takes;
    const struct GsBeanKind *web_server; // a row of sim/libraries; it matters only with requests
    bool virtual_web_threads;
} GsSpring;

// From worst to best: a task's outcome is the first that befell any of its work.
typedef enum {
    GS_KILLED,
    GS_INTERRUPTED,
    GS_FAILED,
    GS_DROPPED,
    GS_REJECTED,
    GS_COMPLETED,
    GS_IDLE,
    GS_UNKNOWN, // a real run left no evidence; never simulated
} GsOutcome;

enum { GS_OUTCOME_COUNT = GS_IDLE + 1 };

const char *gs_outcome_name(GsOutcome outcome);

static inline bool gs_outcome_harmful(GsOutcome outcome) { return outcome < GS_COMPLETED; }

// One entry of expect.tasks applied to one task. Bounds may be GS_UNSET.
typedef struct {
    int task;
    const char *pattern; // the name or glob as written
    unsigned outcomes;   // 1 << GsOutcome for each one allowed
    bool safe;           // also, or instead: anything that cuts no run short where it does harm
    int64_t runs;
    int64_t dropped;
    int64_t rejected;
    GsDuration late_at_most;
    int64_t overlap_at_most;
    double tolerate;     // a share of a sweep's instants, 0 to 1
    const char *because; // may be NULL
} GsTaskExpectation;

// A figure that a stop yields beyond task outcomes, such as messages lost. Results carry one
// value for each, so sweeps, expectations and reports need not know what it counts.
typedef struct {
    const char *group; // "consumers" or "locks"
    int task;
    int kind;         // in the group's own enumeration
    const char *name; // such as "lost"
    bool is_duration;
    bool is_loss;    // more of it is worse
    int64_t at_most; // the expectation, or GS_UNSET
} GsMeasure;

typedef struct {
    int64_t exit_code; // both may be GS_UNSET
    GsDuration exit_within;
    const GsTaskExpectation *tasks;
    size_t task_count;
} GsExpect;

typedef struct {
    GsInstant at; // these three may be GS_UNSET
    GsInstant from;
    GsInstant to;
    bool kill;       // signal: kill
    double quantile; // up to which a sweep judges unbounded durations; 0 for the default
} GsStop;

// Something that the scenario leaves open; see readings.h.
typedef struct {
    const char *key;        // as --set takes it
    const char *answers[2]; // its values
} GsQuestion;

typedef struct {
    const char *name;
    const char *description; // may be NULL
    GsSpring spring;
    GsPlatform platform;
    // The listed beans in their order, then those of Boot's two pools that exist unlisted.
    const GsBean *beans;
    size_t bean_count;
    const GsTask *tasks;
    size_t task_count;
    int64_t clock_start; // milliseconds since 1970 at time 0
    uint64_t seed;
    GsStop stop;
    GsExpect expect;
    const GsMeasure *measures;
    size_t measure_count;
    const GsQuestion *questions;
    size_t question_count;
    int reading;
    const struct GsReplicas *replicas; // may be NULL
} GsScenario;

// Also names GS_WEB_SERVER.
const char *gs_bean_name(const GsScenario *scenario, int bean);
