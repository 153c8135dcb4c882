// What one stop did. Every array is allocated with GLib.
#pragma once

#include <glib.h>

#include "sim/model/life.h"
#include "sim/model/setting.h"

// Why a task had its outcome. "bean" and "margin" are the fields of GsCause.
typedef enum {
    GS_NOTHING_IN_FLIGHT,
    // Killed or interrupted; the run needed -margin more.
    GS_BY_SIGKILL,
    GS_BY_EXIT,         // the JVM halted under it
    GS_BY_SHUTDOWN_NOW, // bean interrupted its threads
    GS_BY_CANCEL,       // it was cancelled with an interrupt
    // Failed.
    GS_THREW,
    GS_BEAN_CLOSED,         // bean began to close -margin before the step ended
    GS_DISCONNECTED,        // likewise, bean closed the client's connection
    GS_HAND_OFF_REFUSED,    // by bean
    GS_AWAITED_WORK_FAILED, // on bean
    // Dropped; work not yet due would have been in -margin.
    GS_DROPPED_BY_SHUTDOWN,     // bean's policy for delayed tasks
    GS_DROPPED_BY_SHUTDOWN_NOW, // bean emptied its queue
    GS_DROPPED_BY_CANCEL,       // its future was cancelled while it waited on bean
    GS_DROPPED_AT_HALT,         // still waiting on bean
    GS_OVERDUE_WHEN_CANCELLED,  // a periodic firing that waited for one of bean's threads
    // Dropped or rejected, as bean's policy says.
    GS_QUEUE_FULL,
    GS_ALREADY_SHUT_DOWN,
    // Completed; the last run could have taken margin longer.
    GS_IN_TIME,
} GsReason;

// A verdict that rests on less than this could go the other way on a real JVM.
#define GS_THIN_MARGIN 250

typedef struct {
    GsReason reason;
    GsSetting setting;  // what decided it
    GsDuration allowed; // the time that setting gave, or GS_UNSET
    int bean;           // or GS_NONE
    GsDuration margin;  // or GS_UNSET
    int64_t number;     // the run or attempt concerned, from 1; 0 if none
    int step;           // where the run was cut short, or GS_NONE
    bool race;          // a real JVM can go either way
} GsCause;

typedef struct {
    int task;
    int64_t number; // from 1
    int bean;       // whose thread ran it; GS_NONE for the task's own outside thread
    int lane;       // which of that bean's threads, from 0
    GsInstant due;
    GsInstant start;
    GsInstant end;
    GsDuration remaining; // work that never happened
    GsOutcome outcome;
    GsReason reason;
} GsRun;

typedef struct {
    GsOutcome outcome;
    GsCause cause;
    bool harmed;     // a run was cut short where that does harm
    int harmed_step; // the step of that cut
    int64_t runs;    // these four cover the stop, or with history the whole life
    int64_t dropped;
    int64_t rejected;
    int64_t skipped; // by skip-if-running or a lock
    GsDuration late; // the longest wait for a thread, over the whole life
    int64_t overlap; // the most runs at once, over the whole life
} GsTaskResult;

typedef enum {
    GS_SPAN_PRE_STOP,
    GS_SPAN_SIGTERM,
    GS_SPAN_SIGNAL_LOST,  // it never reached the JVM
    GS_SPAN_SHUTDOWN,     // of bean
    GS_SPAN_SHUTDOWN_NOW, // of bean
    GS_SPAN_CANCEL,       // of the @Scheduled tasks
    GS_SPAN_PHASE,        // its members follow, as GS_SPAN_MEMBER
    GS_SPAN_MEMBER,       // bean, from being asked to stop until it has or its phase ends
    GS_SPAN_AWAIT,        // for bean to terminate
    GS_SPAN_JOIN,         // bean, a consumer, is told to stop and waited for
    GS_SPAN_RUN,          // of the task that it waits for
    GS_SPAN_INTERRUPT,    // of the threads of bean, a consumer
    GS_SPAN_DISCONNECT,   // bean closes its connections
    GS_SPAN_DESTROY,      // of a resource, or the web server's last wait for requests
    GS_SPAN_EXIT_TAKES,
    GS_SPAN_SIGKILL,
    GS_SPAN_EXIT,
} GsSpanKind;

// One line of the timeline. A span that takes no time is an instant.
typedef struct {
    GsSpanKind kind;
    GsInstant from;
    GsInstant to;
    int hook; // the bean whose JVM hook did this; GS_NONE for Spring's hook and the platform
    int bean;
    int64_t phase;
    GsDuration limit; // or GS_UNSET
    GsSetting setting;
    bool gave_up; // the limit ran out
    bool cut;     // the process ended during it
    int64_t dropped;
    int64_t interrupted;
    int *waited_for; // tasks with work on bean when the wait began
    size_t waited_for_count;
} GsSpan;

typedef enum {
    GS_CHECK_EXIT_CODE,
    GS_CHECK_EXIT_WITHIN,
    GS_CHECK_OUTCOME,
    GS_CHECK_RUNS,
    GS_CHECK_DROPPED,
    GS_CHECK_REJECTED,
    GS_CHECK_LATE,
    GS_CHECK_OVERLAP,
    GS_CHECK_MEASURE,
    GS_CHECK_EXERCISED, // sweeps only: the task ran in the window
    GS_CHECK_BACKLOG, // sweeps only: a pool keeps up; it has `expected` threads and needs `actual`
} GsCheckKind;

// One expectation, judged. In a sweep, actual, stop_at and life are those of its worst failure.
typedef struct {
    GsCheckKind kind;
    const GsTaskExpectation *expectation; // for a task's checks
    const GsMeasure *measure;             // for GS_CHECK_MEASURE
    int task;                             // for GS_CHECK_BACKLOG
    bool passed;
    int64_t expected; // unused for outcomes: see expectation
    int64_t actual;   // a GsOutcome for GS_CHECK_OUTCOME
    GsInstant stop_at;
    GsLife life;
    double failing_share; // sweeps only; above 0 in a pass when it is tolerated
} GsCheck;

typedef struct {
    GsInstant stop_at;
    GsLife life;
    bool drawn; // durations were drawn, so the life matters
    bool history;
    GsInstant sigterm; // GS_UNSET when none was sent
    GsInstant sigkill; // the deadline, met or not; GS_FOREVER when there is none
    GsInstant exit_at;
    int exit_code;
    GsTaskResult *tasks; // one for each of the scenario's
    int64_t *measures;   // likewise
    GsRun *runs;         // in start order
    size_t run_count;
    GsSpan *timeline; // in start order
    size_t span_count;
    GsCheck *checks;
    size_t check_count;
    bool passed;
    GsDuration failing_shift; // of a pass: a stop this thinly later (or earlier) fails; else 0
    int64_t events;
    // With replicas, stop_at and the exit are one pod's, whose stop began this long after the
    // first.
    GsDuration turn;
    struct GsFleetReport *fleet; // NULL without replicas
} GsResult;

void gs_result_clear(GsResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GsResult, gs_result_clear)
