#include "sim/fleet/samples.h"

#include <math.h>

#include "sim/platform/platform.h"

enum {
    AIMED_REPLICAS = 4, // later ones repeat what the first have shown
    LEAST_RUNS_EACH = 3,
};

typedef struct {
    GsSampling sampling;
    GArray *instants;
    // From the stop to each pod's turn, to its SIGTERM, and to its replacement's start.
    GsDuration leads[3 * AIMED_REPLICAS];
    int lead_count;
    GsDuration longest_lead;
    int *runs_left; // for each task
} Aim;

static void add_instant(GArray *instants, GsSampling sampling, GsInstant at) {
    if (at >= sampling.from && at < sampling.to)
        g_array_append_val(instants, at);
}

// Steps of the golden ratio move each point within its cell, so the grid keeps time with no task.
static void add_grid(GArray *instants, GsSampling sampling, int life) {
    const double golden = 0.6180339887498949;
    double cell = (double)(sampling.to - sampling.from) / sampling.cells;
    add_instant(instants, sampling, sampling.from);
    for (int i = 0; i < sampling.cells; i++) {
        double within = fmod(golden * ((double)life * sampling.cells + i + 1), 1);
        add_instant(instants, sampling, sampling.from + (GsInstant)((i + within) * cell));
    }
}

static void add_lead(Aim *aim, GsDuration lead) {
    aim->leads[aim->lead_count++] = lead;
    aim->longest_lead = MAX(aim->longest_lead, lead);
}

// Plays a rollout in which no pod has anything to wait for.
static void find_leads(const GsScenario *scenario, Aim *aim) {
    const GsReplicas *replicas = scenario->replicas;
    bool all = replicas->stops == GS_EVERY_REPLICA;
    GsDuration sigterm =
        scenario->stop.kill ? 0 : gs_platform_deadlines(&scenario->platform).sigterm;
    GsDuration exit = scenario->stop.kill ? 0 : sigterm + scenario->spring.exit_takes;
    GsTurn turns[GS_MAX_REPLICAS];
    gs__rollout_begin(replicas, all ? GS_EVERY_REPLICA : 0, scenario->stop.kill, 0, turns);
    int stopped = all ? replicas->count : 1;
    for (int i = 0; i < stopped; i++)
        gs__rollout_exited(replicas, i, turns[i].stop_at + exit, turns);
    for (int i = 0; i < MIN(stopped, AIMED_REPLICAS); i++) {
        add_lead(aim, turns[i].stop_at);
        add_lead(aim, turns[i].stop_at + sigterm);
        add_lead(aim, turns[i].replaced_at);
    }
}

static void aim_at_run(GsFleet *fleet G_GNUC_UNUSED, GsPodRun run, void *context) {
    Aim *aim = context;
    if (run.end < aim->sampling.from || aim->runs_left[run.task] == 0)
        return;
    aim->runs_left[run.task]--;
    for (int i = 0; i < aim->lead_count; i++) {
        add_instant(aim->instants, aim->sampling, run.start - aim->leads[i] - 1);
        add_instant(aim->instants, aim->sampling, run.start - aim->leads[i]);
        add_instant(aim->instants, aim->sampling, run.end - aim->leads[i]);
    }
}

static GsStatus add_aimed(const GsScenario *scenario, int life, GsSampling sampling,
                          int64_t max_events, GArray *instants) {
    g_autofree int *runs_left = g_new(int, scenario->task_count);
    for (size_t task = 0; task < scenario->task_count; task++)
        runs_left[task] = MAX(LEAST_RUNS_EACH, sampling.aimed_runs / (int)scenario->task_count);
    Aim aim = {.sampling = sampling, .instants = instants, .runs_left = runs_left};
    find_leads(scenario, &aim);
    g_autoptr(GsFleet) fleet = gs__fleet_new(scenario, life, max_events);
    fleet->observe = aim_at_run;
    fleet->observer = &aim;
    gs__fleet_advance(fleet, sampling.to + aim.longest_lead + 1);
    gs__fleet_observe_in_flight(fleet);
    return fleet->status;
}

static int by_time(const void *a, const void *b) {
    GsInstant first = *(const GsInstant *)a;
    GsInstant second = *(const GsInstant *)b;
    return (first > second) - (first < second);
}

GsStatus gs__choose_samples(const GsScenario *scenario, int life, GsSampling sampling,
                            int64_t max_events, GArray *instants) {
    add_grid(instants, sampling, life);
    GsStatus status =
        sampling.aimed_runs > 0 ? add_aimed(scenario, life, sampling, max_events, instants) : GS_OK;
    g_array_sort(instants, by_time);
    GsInstant *items = &g_array_index(instants, GsInstant, 0);
    guint distinct = 0;
    for (guint i = 0; i < instants->len; i++)
        if (distinct == 0 || items[i] != items[distinct - 1])
            items[distinct++] = items[i];
    g_array_set_size(instants, distinct);
    return status;
}
