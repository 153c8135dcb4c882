// The JVM's shutdown hooks, each as a list of steps.
//
// Which steps a shutdown takes, and in what order, follows from the configuration alone, so it is
// worked out once. Only how long each wait lasts depends on the work in flight.
#pragma once

#include "sim/engine/pool.h"

typedef enum {
    GS_STEP_SHUTDOWN,     // pool
    GS_STEP_SHUTDOWN_NOW, // pool
    GS_STEP_AWAIT,        // pool's termination, for up to period
    GS_STEP_POLL,         // the same, looking once every interval
    GS_STEP_CANCEL,       // the annotated tasks that bean cancels, with or without an interrupt
    GS_STEP_CANCEL_TASK,  // task's future, likewise
    GS_STEP_CLOSE,        // bean, for the tasks that use it
    GS_STEP_SLEEP,        // for period
    GS_STEP_SET_FLAG,     // task's stop flag
    GS_STEP_RUN,          // task, until it has ended
    GS_STEP_AWAIT_TASKS,  // until none of those that task awaits is running, for up to period
    GS_STEP_DISCONNECT,   // pool's clients, so that its runs can no longer complete
    GS_STEP_INTERRUPT_CONSUMER,  // the runs on task's own threads, blaming setting and period
    GS_STEP_DISCONNECT_CONSUMER, // task, so that it takes and acknowledges no more
    // A latch, which members count down while the hook goes on, and the wait for it.
    GS_STEP_LATCH,
    GS_STEP_MEMBER_QUIET,    // when pool runs nothing
    GS_STEP_MEMBER_DRAINED,  // when pool has terminated
    GS_STEP_MEMBER_TIMED,    // after period
    GS_STEP_MEMBER_CONSUMER, // when task, a consumer, has closed
    GS_STEP_MEMBER_ASIDE,    // when hook, which this step starts, has ended
    GS_STEP_LATCH_WAIT,      // for up to period
} GsPlanStepKind;

typedef struct {
    GsPlanStepKind kind;
    int pool;
    int bean;
    int task;
    int hook;
    GsDuration period;
    GsDuration interval;
    GsSetting setting; // behind period
    bool interrupts;
    int watched_pool; // once it has terminated, a member passes for stopped. Or GS_NONE
    int latch;        // a member's or a wait's GS_STEP_LATCH
    int members;      // of a latch
    // For the timeline.
    GsSpanKind span;
    bool hidden;
    int64_t phase;
} GsPlanStep;

typedef struct {
    int bean; // GS_NONE for Spring's
    int first;
    int end;
    int member; // the step that starts it, or GS_NONE for one of the JVM's, which waits for those
} GsHookSpec;

typedef struct {
    GsPlanStep *steps;
    int step_count;
    GsHookSpec *hooks;
    int hook_count;
} GsPlan;

typedef struct {
    int step; // or GS_NONE
    int count;
} GsLatch;

typedef struct {
    int at; // the step that it runs or waits in
    bool waiting;
    bool satisfied;
    GsDuration polled;
    GsMoment deadline;
    uint64_t awaited_event;
    GsLatch latch;
    GsLatch outer; // a phase's, while one of its members blocks on a latch of its own
} GsHook;
