#include "sim/analysis/allowance.h"

#include "sim/analysis/verdict.h"
#include "sim/engine/journal.h"
#include "sim/engine/ledger.h"
#include "sim/engine/life.h"
#include "sim/engine/threads.h"
#include "sim/spring/blueprint.h"

// The scenario with every body made one endless step that is as exposed as its most exposed.
typedef struct {
    GsScenario scenario;
    GsTask *tasks;
    GsStep *steps;
    GPtrArray *uses;
} Endless;

static void endless_clear(Endless *endless) {
    g_free(endless->tasks);
    g_free(endless->steps);
    g_ptr_array_unref(endless->uses);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Endless, endless_clear)

// Work at stop is a part of the shutdown, so only the subject's is made endless.
static GsDuration duration_of(const GsTask *task, bool is_subject) {
    return task->trigger == GS_AT_STOP && !is_subject ? (GsDuration)gs_usual_work(task)
                                                      : GS_FOREVER;
}

static Endless make_endless(const GsScenario *scenario, int subject) {
    Endless endless = {*scenario, g_new(GsTask, scenario->task_count),
                       g_new0(GsStep, scenario->task_count),
                       g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    for (size_t i = 0; i < scenario->task_count; i++) {
        const GsTask *task = &scenario->tasks[i];
        GsStep *whole = &endless.steps[i];
        GArray *uses = g_array_new(false, false, sizeof(int));
        g_ptr_array_add(endless.uses, uses);
        for (const GsStep *step = task->steps; step < task->steps + task->step_count; step++) {
            whole->interruptible |= step->interruptible;
            g_array_append_vals(uses, step->uses.items, (guint)step->uses.count);
        }
        whole->takes =
            (GsTakes){.kind = GS_TAKES_FIXED, .low = duration_of(task, (int)i == subject)};
        whole->uses = (GsIndexes){(const int *)uses->data, uses->len};
        endless.tasks[i] = *task;
        endless.tasks[i].steps = whole;
        endless.tasks[i].step_count = 1;
    }
    endless.scenario.tasks = endless.tasks;
    endless.scenario.expect = (GsExpect){GS_UNSET, GS_UNSET, NULL, 0};
    return endless;
}

// Puts a run of the task on a thread at the end of its route, if one is free.
static void put_in_flight(GsWorld *world, int task) {
    const GsRoute *route = gs__route(world, task);
    int pool = route->pools[route->last_hop];
    GsTrigger trigger = gs__task(world, task)->trigger;
    if (trigger == GS_SWITCHED_OFF || trigger == GS_AT_STOP ||
        (pool != GS_NONE && world->pools[pool].busy >= world->blueprint->pools[pool].max_size))
        return;
    if (pool != GS_NONE)
        world->pools[pool].busy++;
    if (route->last_hop == 0 && gs__task(world, task)->consumer != NULL)
        world->pollers[gs__delivery(world, task)->first_poller].state = GS_POLLER_IN_WORK;
    world->tallies[task].alive++;
    world->tallies[task].cancelled = true;
    gs__thread_start(world, pool, (GsWork){.task = task, .hop = (uint8_t)route->last_hop});
}

GsAllowance gs_allowance(const GsScenario *scenario, int task) {
    g_auto(Endless) endless = make_endless(scenario, task);
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(&endless.scenario);
    g_autoptr(GsWorld) world = gs__world_new(blueprint, 1, GS_DEFAULT_MAX_EVENTS);
    GsEndlessRun *endless_run = &world->jvm.endless_run;
    *endless_run =
        (GsEndlessRun){task, 1, GS_UNSET, GS_IDLE, gs__cause(GS_NOTHING_IN_FLIGHT, GS_NONE)};
    put_in_flight(world, task);
    gs__life_stop(world, 0);
    endless_run->cause.margin = GS_UNSET;
    endless_run->cause.race = false;
    GsDuration allowance =
        endless_run->cut_at == GS_UNSET ? 0 : endless_run->cut_at - gs_or(world->jvm.sigterm, 0);
    return (GsAllowance){allowance, endless_run->outcome, endless_run->cause};
}

void gs_budget(const GsScenario *scenario, bool ignore_grace, GsResult *result) {
    g_auto(Endless) endless = make_endless(scenario, GS_NONE);
    g_autoptr(GsBlueprint) blueprint = gs__blueprint_new(&endless.scenario);
    if (ignore_grace && scenario->platform.signal_fate != GS_SIGNAL_SWALLOWED)
        blueprint->deadlines.sigkill = GS_FOREVER;
    g_autoptr(GsJournal) journal = gs__journal_new(blueprint, false);
    g_autoptr(GsWorld) world = gs__world_new(blueprint, 1, GS_DEFAULT_MAX_EVENTS);
    world->journal = journal;
    for (int task = 0; task < (int)scenario->task_count; task++)
        put_in_flight(world, task);
    gs__life_stop(world, 0);
    gs__deliver_verdict(world, false, result);
    result->passed = true;
}
