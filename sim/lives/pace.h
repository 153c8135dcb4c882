// What the scenario alone says of each task over a long life: how often it runs, for how long, and
// whether its pool keeps up. None of it depends on a sweep's window, so a replay finds the same.
#pragma once

#include "sim/engine/world.h"

typedef struct {
    // One run.
    double mean; // once the durations listed by run are over
    double deviation;
    GsDuration longest; // an unbounded duration counts at the judged quantile
    int tail_step;      // the unbounded step that can take longest, or GS_NONE
    bool drawn;
    bool has_bounded_draws;
    int64_t settled_after; // later runs are all alike

    double period;      // between two runs on average; INFINITY if it does not recur
    GsInstant last_due; // GS_FOREVER if it never ends
    double drift;       // by how much one run can shift the later ones: a standard deviation

    // Hand-offs, retries, repeats and loops.
    GsDuration chain;   // from a run's start until all that follows from it has ended
    bool lives_on;      // its trigger fires once or a few times, and what that starts never ends
    int root;           // the task whose trigger leads to its runs: itself, unless it is handed off
    double push_period; // between two runs that come whether or not earlier ones are done

    int pool; // that runs its body, or GS_NONE
    double threads;
    double threads_needed; // by the work that keeps coming whether or not it is done
    // Work arrives faster than it is done.
    bool overloaded;
    bool backlog_is_unbounded;
    bool pool_bears_longest; // even if every bounded duration were at its maximum
    bool is_contended;       // it can find its pool's threads taken by other tasks
    // Traffic: so frequent, and so apart from the rest, that it is played only around a stop.
    bool is_traffic;
    GsDuration warm_up; // for how long it must have run for its state to be typical
} GsPace;

typedef struct {
    const GsBlueprint *blueprint;
    GsPace *tasks;
    bool drawn;
    bool unbounded;
    double top_score;           // the judged quantile, in standard deviations
    GsDuration traffic_warm_up; // 0 without traffic
    double event_rate;          // of one JVM, for each millisecond
    double core_event_rate;     // the same without the traffic
} GsPaces;

GsPaces *gs__paces_new(const GsBlueprint *blueprint);
void gs__paces_free(GsPaces *paces);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsPaces, gs__paces_free)

// Whether each run is followed by another for ever, with no trigger.
bool gs__renews_itself(const GsTask *task);
// Whether it does so after a trigger that fires once. It is then planned like a fixed delay.
bool gs__goes_round(const GsTask *task);

// When a task's run, from 0, falls due if none has to wait. Neither function takes a cron.
GsInstant gs__planned_due(const GsPaces *paces, int index, int64_t run);
// How many fall due before an instant.
int64_t gs__planned_before(const GsPaces *paces, int index, GsInstant before);
// GS_FOREVER if the cron never fires again.
GsInstant gs__cron_after(const GsScenario *scenario, int task, GsInstant after);
// How far a drifting task's run can be from where it was planned.
GsDuration gs__drift_reach(const GsPace *pace, int64_t run);
