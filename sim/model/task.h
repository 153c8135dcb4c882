// A task: one trigger and one body.
#pragma once

#include "sim/model/bean.h"
#include "sim/model/zone.h"

typedef enum {
    GS_TAKES_FIXED,      // low
    GS_TAKES_UNIFORM,    // low to high, both included
    GS_TAKES_LOG_NORMAL, // median low, 99th percentile high
    GS_TAKES_SAMPLES,    // one of items, drawn
    GS_TAKES_BY_RUN,     // items in turn; the last repeats
    GS_TAKES_UNKNOWN,    // only gs_allowance() accepts it
} GsTakesKind;

typedef struct GsTakes {
    GsTakesKind kind;
    GsDuration low;
    GsDuration high;
    const struct GsTakes *items;
    size_t item_count;
} GsTakes;

// A step's call that starts runs of another task.
typedef struct {
    int task;
    int64_t count;
    bool at_end;
    int question;             // whose second answer is at the end
    bool waits;               // the step lasts until those runs have ended
    GsDuration waits_at_most; // as written, or 0; `waits` already takes it into account
    GsDuration delay;
} GsHandOff;

typedef struct {
    const char *name; // may be NULL
    GsTakes takes;
    bool interruptible;
    GsIndexes uses;
    const char *unsafe; // what a cut in this step costs, or NULL
    const GsHandOff *hand_offs;
    size_t hand_off_count;
} GsStep;

// In the order in which they are scheduled at start-up.
typedef enum {
    GS_ONCE,
    GS_CRON,
    GS_FIXED_RATE,
    GS_FIXED_DELAY,
    GS_SUBMIT,
    GS_REQUEST,
    GS_CONSUME,
    GS_AT_START,
    GS_AT_STOP,
    GS_HANDED_OFF,
    GS_SWITCHED_OFF,
} GsTrigger;

// Attempt n + 1 follows delays[n - 1] after attempt n. Without delays, the first wait is delay and
// each later one is multiplier times the last, up to max_delay.
typedef struct {
    int64_t attempts; // counts the first; 0 or 1 means no retry
    const GsDuration *delays;
    GsDuration delay;
    double multiplier;
    GsDuration max_delay; // GS_FOREVER for none
} GsRetry;

// A flag on which a body leaves its loop. It looks at it as each step begins, and within the step
// as often as one of the two figures says.
typedef struct {
    GsShutdownPoint set_at; // GS_NO_POINT without a flag
    int64_t checks;         // in each step; or 0
    GsDuration checked_every;
    int question; // whose second answer is one check in each step
} GsStopFlag;

// What work at stop waits for before it begins: that none of these tasks is running.
typedef struct {
    GsIndexes tasks;
    GsDuration at_most; // GS_FOREVER for no limit
} GsAwaits;

// The application's call of cancel() on a task's futures.
typedef struct {
    GsShutdownPoint at; // GS_NO_POINT without one
    bool interrupts;
} GsCancel;

// A chain of more runs than this never ends.
enum { GS_MOST_REPEATS = 255 };

typedef struct {
    const char *name;
    GsTrigger trigger;
    GsInstant first;   // initial-delay, once, or at
    GsDuration period; // fixed-delay or fixed-rate (above 0), or every
    int64_t count;     // offers of a submit or request; GS_FOREVER never ends
    const GsCron *cron;
    const GsZone *zone; // the cron's own, or else the JVM's
    int executor;       // a bean, or GS_WEB_SERVER for a request
    int async;          // a bean, or GS_NONE
    bool skip_if_running;
    bool exclusive; // a firing waits for the run before it, though its scheduler lets runs overlap
    const GsStep *steps; // at least one; a plain `takes` is one step
    size_t step_count;
    int64_t fails; // how many of the first runs throw; GS_FOREVER for always
    GsRetry retry;
    GsRetry repeats; // each completed run schedules the next
    bool loops;      // each completed run is followed at once by another, on the same thread
    GsStopFlag stop_flag;
    GsAwaits awaits;
    GsCancel cancel;
    GsShutdownPoint at_stop;      // with GS_AT_STOP
    GsShutdownPoint cancelled_at; // of a @Scheduled task that is not cancelled with its scheduler
    bool scheduled;               // with GS_HANDED_OFF: its runs wait in a timer
    bool is_handed_to;            // a step hands off to it
    bool time_unknown;            // of a submit or request: its one call gets a thread of its own
    bool untimed;                 // it has no runs but from such calls, so a share says nothing
    const char *library;          // that records each run as a job; may be NULL
    const char *cost;             // may be NULL
    const struct GsConsumer *consumer; // with GS_CONSUME
    const struct GsLock *lock;         // may be NULL
} GsTask;

// Milliseconds for a usual run; 0 where a duration is unknown.
double gs_usual_work(const GsTask *task);
