// One JVM's life. A blueprint holds what never changes, and is shared; a world holds the rest in
// flat arrays, so that a sweep can copy it at each stop instant without allocating.
#pragma once

#include "sim/engine/draw.h"
#include "sim/engine/lease.h"
#include "sim/engine/plan.h"
#include "sim/engine/poller.h"
#include "sim/engine/pool.h"
#include "sim/model/limits.h"

typedef struct {
    const GsScenario *scenario;
    GsDeadlines deadlines;
    GsPoolSpec *pools;
    int pool_count;
    int poller_count;
    GsRoute *routes;        // one for each task
    GsDelivery *deliveries; // likewise; only a consumer's has threads
    GsPlan plan;
} GsBlueprint;

typedef enum {
    GS_THREAD_FREE,
    GS_THREAD_CALLING,
    GS_THREAD_BLOCKED,
    GS_THREAD_IN_RUN
} GsThreadState;

// How far a step has got with its hand-offs.
typedef struct {
    size_t next;       // it goes through them twice: for those at its start, then for the rest
    int64_t calls;     // made of that one
    int64_t unsettled; // runs that it waits for
    int caller;        // the thread that stands for it in a call that has not returned, or GS_NONE
    int failed;        // the task whose hand-off or run has failed, or GS_NONE
    bool refused;      // it was the hand-off
} GsHandOffProgress;

typedef struct {
    GsThreadState state;
    int pool;    // its owner, or GS_NONE for an outside thread
    GsWork work; // as its owner gave it
    int hop;     // where it has got to; beyond work.hop after caller-runs
    bool threw;
    bool interrupted;
    GsReason interrupt_reason;
    GsWaitLimit interrupt_bound;
    uint64_t awaited_event;
    int next_free;
    // The run.
    int64_t number;
    int64_t order; // among all runs, by start
    size_t step;
    GsMoment start;
    GsMoment step_start;
    GsMoment step_end;
    bool leaving;                // on its stop flag, so this step is its last
    GsHandOffProgress hand_offs; // only in a step that has any
} GsThread;

typedef struct {
    int64_t runs;
    int64_t dropped;
    int64_t rejected;
    int64_t skipped;
} GsCounts;

typedef struct {
    int64_t started;
    int64_t running;
    int64_t overlap;
    int64_t offers;
    int64_t alive; // its work in timers, queues and threads
    bool cancelled;
    bool flag_set;
    GsDuration late;
    // The longest waits that grow, and that shrink, with a later stop.
    GsDuration late_rising;
    GsDuration late_falling;
    GsCounts life;
    GsCounts stop;
    GsOutcome outcome;
    GsCause cause;
    GsInstant completed_at;
    int harmed_step; // or GS_NONE
    GsLease lock;
} GsTally;

// A run made endless, to find when it would be cut.
typedef struct {
    int task; // or GS_NONE
    int64_t number;
    GsInstant cut_at;
    GsOutcome outcome;
    GsCause cause;
} GsEndlessRun;

// Lets something outside the JVM, such as a lock, veto runs and see them end.
typedef struct {
    bool (*may_begin)(void *context, GsWorld *world, GsWork work);
    void (*ended)(void *context, GsWorld *world, const GsRun *run);
    void *context;
} GsRunGate;

// Everything that a copy takes by assignment.
typedef struct {
    GsLife life;
    GsDraws draws; // in an episode
    GsStatus status;
    int64_t events;
    int64_t backlog;
    int thread_count; // slots in use or freed
    int free_thread;
    int64_t runs_begun;
    GsInstant stop_at; // GS_UNSET in steady state
    bool stopping;     // the platform has begun, so runs that end now count
    bool withdrawn;    // it sends no more requests
    int hooks_running;
    GsInstant sigterm;
    bool halted;
    int exit_code;
    GsEndlessRun endless_run;
} GsJvmState;

struct GsWorld {
    const GsBlueprint *blueprint;
    GsClock clock;
    GsJvmState jvm;
    GsPool *pools;
    GsTally *tallies;
    GsThread *threads;
    int thread_capacity;
    GsHook *hooks;
    GsPoller *pollers;
    GsInstant *closed_at; // for each bean; GS_FOREVER while it is open
    int64_t max_events;
    // Neither is copied, and either may be NULL.
    struct GsJournal *journal;
    const GsRunGate *gate;
};

// A world in which nothing is scheduled yet.
GsWorld *gs__world_new(const GsBlueprint *blueprint, GsLife life, int64_t max_events);
void gs__world_free(GsWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsWorld, gs__world_free)

// Both must be of one blueprint. The copy is charged for its size in events, as a limit on work.
void gs__world_copy(GsWorld *copy, const GsWorld *world);

static inline const GsRoute *gs__route(const GsWorld *world, int task) {
    return &world->blueprint->routes[task];
}

static inline const GsTask *gs__task(const GsWorld *world, int task) {
    return &world->blueprint->scenario->tasks[task];
}

static inline const GsDelivery *gs__delivery(const GsWorld *world, int task) {
    return &world->blueprint->deliveries[task];
}

// How long a step takes in one of a task's runs, from 1.
static inline GsDuration gs__step_takes(const GsWorld *world, int task, int64_t run, size_t step) {
    const GsTakes *takes = &gs__task(world, task)->steps[step].takes;
    if (takes->kind == GS_TAKES_FIXED)
        return takes->low;
    const GsRoute *route = gs__route(world, task);
    if (gs_life_is_episode(world->jvm.life))
        return gs__draw_in_episode(&world->jvm.draws, takes, (GsDrawn){route, task, run, step});
    return gs__draw(takes, route->stream, world->jvm.life, run, step);
}

// Of a thread that is in a run.
static inline const GsStep *gs__step(const GsWorld *world, const GsThread *thread) {
    return &gs__task(world, thread->work.task)->steps[thread->step];
}

// Has the run's step looked at again at that moment, in place of any earlier plan.
static inline void gs__wake_run(GsWorld *world, int thread, GsMoment at) {
    world->threads[thread].awaited_event =
        gs__schedule(&world->clock, at, GS_STAGE_ENDS, GS_EVENT_STEP_END, thread);
}
