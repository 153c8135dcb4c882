#include "sim/analysis/tune.h"

#include "sim/analysis/expect.h"
#include "sim/analysis/search.h"
#include "sim/engine/draw.h"
#include "sim/platform/platform.h"

static bool expects_nothing(const GsScenario *scenario) {
    size_t count = 0;
    g_free(gs__checks_of(scenario, &count));
    return count == 0;
}

static GsTaskExpectation *nothing_cut_short(const GsScenario *scenario) {
    unsigned every_outcome = (1U << GS_OUTCOME_COUNT) - 1;
    GsTaskExpectation *implied = g_new(GsTaskExpectation, scenario->task_count);
    for (size_t task = 0; task < scenario->task_count; task++) {
        implied[task] = (GsTaskExpectation){
            .task = (int)task,
            .pattern = "*",
            .outcomes = every_outcome & ~(1U << GS_KILLED | 1U << GS_INTERRUPTED),
            .runs = GS_UNSET,
            .dropped = GS_UNSET,
            .rejected = GS_UNSET,
            .late_at_most = GS_UNSET,
            .overlap_at_most = GS_UNSET,
        };
    }
    return implied;
}

static bool tolerates(const GsScenario *scenario) {
    for (size_t i = 0; i < scenario->expect.task_count; i++)
        if (scenario->expect.tasks[i].tolerate > 0)
            return true;
    return false;
}

static GsStatus verify(GsSearch *search, const int64_t *values, GsDuration grace,
                       GsTuning *tuning) {
    gs_sweep_clear(&tuning->sweep);
    search->sweeps++;
    GsStatus status =
        gs_sweep(gs__knobs_turn(search->knobs, values, grace), search->options, &tuning->sweep);
    GsSweep *sweep = &tuning->sweep;
    // Nobody asked for a task to be exercised by expecting nothing of it. Those checks come last.
    while (tuning->implied != NULL && sweep->check_count > 0 &&
           sweep->checks[sweep->check_count - 1].kind == GS_CHECK_EXERCISED)
        sweep->check_count--;
    sweep->passed = true;
    for (size_t i = 0; i < sweep->check_count; i++)
        sweep->passed &= sweep->checks[i].passed;
    return status;
}

static const GsCheck *first_tunable_failure(const GsSweep *sweep) {
    for (const GsCheck *check = sweep->checks; check < sweep->checks + sweep->check_count; check++)
        if (!check->passed && gs__is_tunable(check))
            return check;
    return NULL;
}

static bool add_life(GArray *lives, int life) {
    for (guint i = 0; i < lives->len; i++)
        if (g_array_index(lives, int, i) == life)
            return false;
    g_array_append_val(lives, life);
    return true;
}

// A tolerated share is a mean over all lives, so a few can choose the flags but not the budgets.
static GsStatus fit_to_tolerances(GsSearch *search, int64_t *values, GsTuning *tuning) {
    static const int few[] = {1, 2, 3, 4, GS_LIFE_MAX};
    search->lives = search->options.lives >= (int)G_N_ELEMENTS(few) ? few : NULL;
    search->life_count = G_N_ELEMENTS(few);
    GsStatus status = gs__search(search, values);
    search->lives = NULL;
    status = status == GS_OK ? gs__search_budgets(search, values) : status;
    return status == GS_OK ? verify(search, values, GS_FOREVER, tuning) : status;
}

// With drawn durations, searches on a few lives and adds each one that refutes the answer.
static GsStatus find_budgets(GsSearch *search, int64_t *values, GsTuning *tuning) {
    bool drawn = gs__has_draws(search->knobs->original);
    if (drawn && tolerates(search->knobs->original))
        return fit_to_tolerances(search, values, tuning);
    g_autoptr(GArray) lives = g_array_new(false, false, sizeof(int));
    add_life(lives, GS_LIFE_MAX);
    for (;;) {
        search->lives = drawn ? (const int *)lives->data : NULL;
        search->life_count = lives->len;
        GsStatus status = gs__search(search, values);
        status = status == GS_OK ? verify(search, values, GS_FOREVER, tuning) : status;
        const GsCheck *failure = first_tunable_failure(&tuning->sweep);
        if (status != GS_OK || !drawn || failure == NULL || !add_life(lives, failure->life))
            return status;
    }
}

// The least whole seconds with which the hook runs to its end and SIGKILL comes no earlier than
// this.
static GsDuration least_grace(GsPlatform platform, GsDuration sigkill) {
    GsPlatformKind uncapped = *platform.kind;
    uncapped.max_grace = GS_FOREVER;
    platform.kind = &uncapped;
    int64_t too_few = 0;
    int64_t enough = sigkill / GS_SECOND + 1;
    while (enough - too_few > 1) {
        int64_t seconds = too_few + (enough - too_few) / 2;
        platform.grace = seconds * GS_SECOND;
        GsDeadlines deadlines = gs_platform_deadlines(&platform);
        *(deadlines.sigterm == platform.pre_stop && deadlines.sigkill >= sigkill ? &enough
                                                                                 : &too_few) =
            seconds;
    }
    return enough * GS_SECOND;
}

static void blame(GsTuning *tuning) {
    const GsSweep *sweep = &tuning->sweep;
    GsDuration most = -1;
    for (const GsCheck *check = sweep->checks; check < sweep->checks + sweep->check_count;
         check++) {
        if (check->passed || (check->expectation == NULL && check->measure == NULL))
            continue;
        int task = check->measure != NULL ? check->measure->task : check->expectation->task;
        GsDuration shortfall = gs__shortfall(&sweep->tasks[task]);
        if (shortfall > most) {
            most = shortfall;
            tuning->unfit_task = task;
            tuning->shortfall = shortfall > 0 ? shortfall : GS_UNSET;
        }
    }
}

static GsStatus fit_grace(GsSearch *search, const int64_t *values, const GsTuneOptions *options,
                          GsDuration *grace, GsTuning *tuning) {
    const GsPlatform *platform = &search->knobs->original->platform;
    bool kept = search->knobs->grace_kept;
    GsDuration most = MIN(options->max_grace, platform->kind->max_grace);
    most = kept ? *grace : most - most % GS_SECOND;
    GsDuration latest_exit = tuning->sweep.longest_stop;
    GsDuration needed = least_grace(*platform, gs_add(latest_exit, options->margin));
    bool budgets_fit = tuning->sweep.passed;
    *grace = kept ? most : MIN(needed, most);
    GsStatus status = verify(search, values, *grace, tuning);
    // SIGKILL wins a tie with the exit, which matters where the exit code is expected.
    if (status == GS_OK && budgets_fit && !tuning->sweep.passed && needed < most && !kept) {
        *grace = needed + GS_SECOND;
        status = verify(search, values, *grace, tuning);
    }
    tuning->found = tuning->sweep.passed && needed <= most;
    tuning->shortfall = needed > most ? needed - most : GS_UNSET;
    return status;
}

GsStatus gs_tune(const GsScenario *scenario, GsTuneOptions options, GsTuning *tuning) {
    *tuning = (GsTuning){.unfit_task = GS_NONE, .shortfall = GS_UNSET};
    GsScenario goal = *scenario;
    if (expects_nothing(scenario)) {
        tuning->implied = nothing_cut_short(scenario);
        goal.expect.tasks = tuning->implied;
        goal.expect.task_count = scenario->task_count;
    }
    g_auto(GsKnobs) knobs;
    gs__knobs_init(&knobs, &goal, &options);
    g_autofree int64_t *values = g_new0(int64_t, knobs.count + 1);
    for (size_t i = 0; i < knobs.count; i++)
        values[i] = knobs.knobs[i].before;
    GsDuration before = gs_platform_deadlines(&scenario->platform).grace;
    GsDuration grace = before;
    GsSearch search = {.knobs = &knobs, .options = options.sweep};
    GsStatus status = gs_sweep_window(scenario, &search.options);
    if (status == GS_OK) {
        status = verify(&search, values, grace, tuning);
        tuning->found = tuning->sweep.passed;
    }
    // No budget matters to a JVM that never runs its hooks.
    if (status == GS_OK && !scenario->stop.kill &&
        scenario->platform.signal_fate == GS_SIGNAL_DELIVERED) {
        status = find_budgets(&search, values, tuning);
        status = status == GS_OK ? fit_grace(&search, values, &options, &grace, tuning) : status;
    }
    if (status != GS_OK) {
        gs_tuning_clear(tuning);
        return status;
    }
    blame(tuning);
    tuning->sweeps = search.sweeps;
    tuning->changes = gs__knobs_changes(&knobs, values, &tuning->change_count);
    if (!knobs.grace_kept && grace != GS_FOREVER) {
        tuning->changes[tuning->change_count++] =
            (GsChange){{GS_SETTING_GRACE, GS_NONE}, false, grace, before};
    }
    return GS_OK;
}

void gs_tuning_clear(GsTuning *tuning) {
    gs_sweep_clear(&tuning->sweep);
    g_free(tuning->changes);
    g_free(tuning->implied);
    *tuning = (GsTuning){0};
}
