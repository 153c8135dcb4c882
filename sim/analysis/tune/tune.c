#include "sim/analysis/tune/tune.h"

#include "sim/analysis/tune/grace.h"
#include "sim/analysis/tune/search.h"
#include "sim/model/readings.h"
#include "sim/platform/platform.h"

static GsStatus verify_reading(GsTrials *trials, const GsTuning *tuning, int number,
                               GsSweep *sweep) {
    trials->sweeps++;
    GsScenario reading = gs_reading(tuning->tuned, number);
    GsStatus status = gs_sweep(&reading, trials->options->sweep, sweep);
    // Nobody asked for a task to be exercised by expecting nothing of it.
    size_t kept = 0;
    sweep->passed = true;
    for (size_t i = 0; i < sweep->check_count; i++) {
        if (tuning->implied && sweep->checks[i].kind == GS_CHECK_EXERCISED)
            continue;
        sweep->passed &= sweep->checks[i].passed;
        sweep->checks[kept++] = sweep->checks[i];
    }
    sweep->check_count = kept;
    return status;
}

// Keeps the sweep of the first reading that fails, or else of the one with the longest stop.
static GsStatus verify(GsTrials *trials, const int64_t *values, GsDuration grace,
                       GsTuning *tuning) {
    GsSweep *kept = &tuning->sweep;
    gs_sweep_clear(kept);
    tuning->tuned = gs__knobs_turn(trials->knobs, values, (GsHeadroom){0}, grace);
    GsStatus status = verify_reading(trials, tuning, 0, kept);
    for (int i = 1; status == GS_OK && kept->passed && i < gs_reading_count(tuning->tuned); i++) {
        g_auto(GsSweep) other = {0};
        status = verify_reading(trials, tuning, i, &other);
        if (status == GS_OK && (!other.passed || other.longest_stop > kept->longest_stop)) {
            gs_sweep_clear(kept);
            *kept = other;
            other = (GsSweep){0};
        }
    }
    return status;
}

static void blame(GsTuning *tuning) {
    const GsSweep *sweep = &tuning->sweep;
    GsDuration most = -1;
    for (const GsCheck *check = sweep->checks; check < sweep->checks + sweep->check_count;
         check++) {
        int task = gs__task_of_check(check);
        if (check->passed || task == GS_NONE)
            continue;
        // The search gives up at such a loop, so the other tasks may only lack a budget.
        if (gs__is_on_endless_loop(tuning->tuned, check)) {
            tuning->unfit_task = task;
            tuning->shortfall = GS_UNSET;
            return;
        }
        GsDuration shortfall = gs__shortfall(&sweep->tasks[task]);
        if (shortfall > most) {
            most = shortfall;
            tuning->unfit_task = task;
            tuning->shortfall = shortfall > 0 ? shortfall : GS_UNSET;
        }
    }
}

static GsStatus find_answer(GsTrials *trials, int64_t *values, GsGrace *grace, GsTuning *tuning) {
    GsScore score = gs__search(trials, values);
    if (gs__trials_exhausted(trials))
        return GS_TOO_MUCH_WORK;
    *grace = gs__grace_unopposed(trials, values, score);
    GsStatus status = verify(trials, values, grace->chosen, tuning);
    tuning->found = tuning->sweep.passed && gs__passes(score) && grace->needed <= grace->chosen;
    if (grace->needed > grace->chosen)
        tuning->shortfall = grace->needed - grace->chosen;
    return status;
}

static void list_changes(const GsScenario *scenario, const GsTrials *trials, const int64_t *values,
                         GsGrace grace, GsTuning *tuning) {
    GArray *changes = gs__knobs_changes(trials->knobs, values);
    GsChange hook = {{GS_SETTING_PRE_STOP, GS_NONE},
                     GS_CHANGE_DURATION,
                     tuning->tuned->platform.pre_stop,
                     scenario->platform.pre_stop};
    if (hook.value != hook.before) {
        g_array_append_val(changes, hook);
        tuning->passes_as_is = false;
    }
    GsChange change = {{GS_SETTING_GRACE, GS_NONE}, GS_CHANGE_DURATION, grace.chosen, grace.before};
    if (!grace.kept && grace.chosen < GS_FOREVER &&
        (trials->options->tighten || grace.chosen != grace.before))
        g_array_append_val(changes, change);
    tuning->change_count = changes->len;
    tuning->changes = (GsChange *)g_array_free(changes, false);
}

GsStatus gs_tune(const GsScenario *scenario, GsTuneOptions options, GsTuning *tuning) {
    GsKnobs *knobs = gs__knobs_new(scenario, &options);
    *tuning = (GsTuning){.implied = knobs->implied != NULL,
                         .unfit_task = GS_NONE,
                         .shortfall = GS_UNSET,
                         .knobs = knobs};
    // The knobs may have lengthened the hook.
    tuning->tasks = g_memdup2(scenario->tasks, scenario->task_count * sizeof *scenario->tasks);
    gs_time_unknown_calls(&knobs->original, tuning->tasks);
    knobs->original.tasks = tuning->tasks;
    g_auto(GsTrials) trials = gs__trials_new(knobs, &options);
    g_autofree int64_t *values = g_new0(int64_t, knobs->count + 1);
    for (size_t i = 0; i < knobs->count; i++)
        values[i] = knobs->knobs[i].before;
    GsGrace grace = gs__grace_for(&trials, (GsScore){0});
    grace.chosen = grace.before;
    GsStatus status = gs_sweep_window(scenario, &options.sweep);
    trials.sweep = options.sweep;
    tuning->endless = options.sweep.endless;
    status = status == GS_OK ? verify(&trials, values, grace.before, tuning) : status;
    tuning->found = tuning->passes_as_is = tuning->sweep.passed;
    // No budget matters to a JVM that never runs its hooks.
    if (status == GS_OK && !scenario->stop.kill &&
        scenario->platform.signal_fate == GS_SIGNAL_DELIVERED)
        status = find_answer(&trials, values, &grace, tuning);
    if (status != GS_OK) {
        gs_tuning_clear(tuning);
        return status;
    }
    blame(tuning);
    list_changes(scenario, &trials, values, grace, tuning);
    tuning->sweeps = trials.sweeps;
    return GS_OK;
}

void gs_tuning_clear(GsTuning *tuning) {
    gs_sweep_clear(&tuning->sweep);
    g_free(tuning->changes);
    g_free(tuning->tasks);
    gs__knobs_free(tuning->knobs);
    *tuning = (GsTuning){0};
}
