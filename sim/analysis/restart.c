#include "sim/analysis/restart.h"

#include "sim/analysis/expect.h"
#include "sim/analysis/verdict.h"
#include "sim/engine/journal.h"
#include "sim/lives/episode.h"
#include "sim/spring/blueprint.h"

enum { KILLED_CODE = 137 };

// Negative, 0 or positive as the first had a better, an equal or a worse stop.
static int64_t compare_stops(const GsWorld *a, const GsWorld *b) {
    GsDuration longer = (a->clock.now.ms - a->jvm.stop_at) - (b->clock.now.ms - b->jvm.stop_at);
    int killed = (a->jvm.exit_code == KILLED_CODE) - (b->jvm.exit_code == KILLED_CODE);
    if (longer != 0 || killed != 0)
        return longer != 0 ? longer : killed;
    GsOutcome worst_of_a = GS_IDLE;
    GsOutcome worst_of_b = GS_IDLE;
    for (size_t task = 0; task < a->blueprint->scenario->task_count; task++) {
        worst_of_a = MIN(worst_of_a, a->tallies[task].outcome);
        worst_of_b = MIN(worst_of_b, b->tallies[task].outcome);
    }
    return (int64_t)worst_of_b - worst_of_a;
}

static int shown_pod(const GsFleet *fleet) {
    int shown = GS_NONE;
    for (int pod = 0; pod < fleet->pod_count; pod++) {
        const GsWorld *world = gs__stopped_world(fleet, pod);
        if (world && (shown == GS_NONE || compare_stops(world, fleet->pods[shown].world) > 0))
            shown = pod;
    }
    return shown;
}

static void take_the_worse(GsTaskResult *worst, GsTaskResult other) {
    if (other.outcome < worst->outcome) {
        worst->outcome = other.outcome;
        worst->cause = other.cause;
    }
    if (other.harmed && !worst->harmed) {
        worst->harmed = true;
        worst->harmed_step = other.harmed_step;
    }
    worst->runs += other.runs;
    worst->dropped += other.dropped;
    worst->rejected += other.rejected;
    worst->skipped += other.skipped;
    worst->late = MAX(worst->late, other.late);
    worst->overlap = MAX(worst->overlap, other.overlap);
}

static void add_pod(const GsWorld *halted, bool history, GsResult *result) {
    const GsScenario *scenario = halted->blueprint->scenario;
    g_autofree GsTaskResult *tasks = g_new(GsTaskResult, scenario->task_count);
    g_autofree int64_t *measures = g_new0(int64_t, scenario->measure_count);
    gs__read_verdict(halted, history, &(GsResult){.tasks = tasks, .measures = measures});
    for (size_t task = 0; task < scenario->task_count; task++)
        take_the_worse(&result->tasks[task], tasks[task]);
    for (size_t i = 0; i < scenario->measure_count; i++)
        result->measures[i] = MAX(result->measures[i], measures[i]);
}

static GsDuration longest_stuck(const GsFleet *fleet, int task) {
    GsDuration longest = 0;
    for (guint i = 0; i < fleet->table.abandoned->len; i++) {
        GsAbandonedLock lock = g_array_index(fleet->table.abandoned, GsAbandonedLock, i);
        if (lock.task == task)
            longest = MAX(longest, lock.until - fleet->turns[lock.pod].exited_at);
    }
    return longest;
}

void gs__read_restart(const GsFleet *settled, bool history, GsResult *result) {
    const GsScenario *scenario = settled->scenario;
    int shown = shown_pod(settled);
    gs__read_verdict(settled->pods[shown].world, history, result);
    for (int pod = 0; pod < scenario->replicas->count; pod++)
        if (pod != shown && gs__stopped_world(settled, pod))
            add_pod(settled->pods[pod].world, history, result);
    result->turn = result->stop_at - settled->stop_at;
    result->events = settled->events;
    for (size_t i = 0; i < scenario->measure_count; i++) {
        const GsMeasure *measure = &scenario->measures[i];
        if (gs_is_lock_measure(measure)) {
            result->measures[i] = measure->kind == GS_STUCK
                                      ? longest_stuck(settled, measure->task)
                                      : settled->table.firings[measure->task].counts[measure->kind];
        }
    }
}

void gs__find_fleet_margin(const GsFleet *steady, const GsFleet *settled, GsFleet *scratch,
                           int task, GsCause *least) {
    least->margin = GS_UNSET;
    for (int pod = 0; pod < settled->pod_count && scratch->status == GS_OK; pod++) {
        const GsWorld *halted = gs__stopped_world(settled, pod);
        if (halted == NULL || halted->tallies[task].outcome != GS_COMPLETED)
            continue;
        const GsTally *tally = &halted->tallies[task];
        gs__fleet_copy(scratch, steady);
        GsEndlessRun *endless_run = &scratch->pods[pod].world->jvm.endless_run;
        *endless_run = (GsEndlessRun){.task = task, .number = tally->cause.number};
        if (gs__fleet_stop(scratch, settled->stop_at) == GS_OK &&
            endless_run->cut_at - tally->completed_at < gs_or(least->margin, INT64_MAX)) {
            *least = tally->cause;
            least->margin = endless_run->cut_at - tally->completed_at;
            least->setting = endless_run->cause.setting;
            least->allowed = endless_run->cause.allowed;
        }
    }
}

static void find_margins(const GsFleet *steady, const GsFleet *settled, GsResult *result) {
    g_autoptr(GsFleet) scratch = gs__fleet_new(steady->scenario, steady->life, steady->max_events);
    for (int task = 0; task < (int)steady->scenario->task_count; task++)
        if (result->tasks[task].outcome == GS_COMPLETED)
            gs__find_fleet_margin(steady, settled, scratch, task, &result->tasks[task].cause);
}

// Gives each old pod a journal. The array owns them.
static GPtrArray *open_journals(GsFleet *fleet, bool history) {
    GPtrArray *journals = g_ptr_array_new_with_free_func((GDestroyNotify)gs__journal_free);
    for (GsPod *pod = fleet->pods; pod < fleet->pods + fleet->scenario->replicas->count; pod++) {
        pod->world->journal = gs__journal_new(pod->blueprint, history);
        g_ptr_array_add(journals, pod->world->journal);
    }
    return journals;
}

GsStatus gs__run_replicas(const GsScenario *scenario, GsRunOptions options, GsResult *result) {
    g_autoptr(GsFleet) fleet = gs__fleet_new(scenario, options.life, options.max_events);
    g_autoptr(GsFleet) steady = gs__fleet_new(scenario, options.life, options.max_events);
    G_GNUC_UNUSED g_autoptr(GPtrArray) journals = open_journals(fleet, options.history);
    g_autoptr(GArray) runs = g_array_new(false, false, sizeof(GsPodRun));
    fleet->observer = runs;
    fleet->observe = options.history ? gs__list_run : NULL;
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(scenario);
    g_autoptr(GsPaces) paces = gs__paces_new(blueprint);
    GsStopPoint stop = {options.stop_at, options.life};
    if (gs__life_reach((GsService){.fleet = fleet}, paces, stop, options.stop_at) != GS_OK)
        return fleet->status;
    gs__fleet_copy(steady, fleet);
    fleet->observe = gs__list_run;
    gs__fleet_stop(fleet, options.stop_at);
    fleet->observe = options.history ? gs__list_run : NULL;
    if (gs__fleet_settle(fleet) != GS_OK)
        return fleet->status;
    int shown = shown_pod(fleet);
    gs__deliver_verdict(fleet->pods[shown].world, options.history, result);
    gs__read_restart(fleet, options.history, result);
    if (options.history)
        gs__fleet_observe_in_flight(fleet);
    result->fleet = gs__fleet_report(fleet, shown, runs);
    find_margins(steady, fleet, result);
    gs_judge(scenario, result);
    return GS_OK;
}
