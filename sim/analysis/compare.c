#include "sim/analysis/compare.h"

#include <glib.h>

#include "sim/cron/cron.h"

#include "sim/spring/rules.h"

enum { FIRINGS_COMPARED = 8 };

#define ROUNDING 1e-12
#define SAMPLING_NOISE 0.25

bool gs_figure_rises(double before, double after, bool estimated) {
    return after > before * (1 + (estimated ? SAMPLING_NOISE : ROUNDING));
}

bool gs_task_is_worse(const GsTaskSweep *before, const GsTaskSweep *after) {
    if (!before->estimated && !after->estimated)
        return after->harmful_share > before->harmful_share ||
               after->harmed_share > before->harmed_share;
    // The search for worst cases finds harm that is too rare for the samples.
    if ((after->at_risk && !before->at_risk) ||
        (after->worst.result.harmed && !before->worst.result.harmed))
        return true;
    double most = before->harmful_share > 0 ? before->harmful_high : 0;
    double leeway = after->harmful_high - after->harmful_share + most - before->harmful_share;
    return after->harmful_low > most || after->harmed_share > before->harmed_share + leeway;
}

static bool has_name(const GsTask *tasks, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (g_str_equal(tasks[i].name, name))
            return true;
    return false;
}

static bool same_trigger(const GsTask *a, const GsTask *b, int64_t start) {
    if (a->trigger != b->trigger || (a->first != b->first && !a->time_unknown) ||
        a->period != b->period)
        return false;
    for (int i = 0; a->trigger == GS_CRON && i < FIRINGS_COMPARED && start < GS_FOREVER; i++) {
        const int64_t next = gs_cron_next(a->cron, a->zone, start);
        if (next != gs_cron_next(b->cron, b->zone, start))
            return false;
        start = next;
    }
    return true;
}

// Among several with that trigger, the one whose work is nearest.
static GsTask *former_self(GsTask *tasks, size_t count, const GsScenario *after,
                           const GsTask *task) {
    GsTask *best = NULL;
    for (GsTask *old = tasks; old < tasks + count; old++) {
        if (has_name(after->tasks, after->task_count, old->name) ||
            !same_trigger(old, task, after->clock_start))
            continue;
        if (!best || ABS(gs_usual_work(old) - gs_usual_work(task)) <
                         ABS(gs_usual_work(best) - gs_usual_work(task)))
            best = old;
    }
    return best;
}

GsTask *gs_tasks_renamed(const GsScenario *before, const GsScenario *after) {
    GsTask *tasks = g_memdup2(before->tasks, before->task_count * sizeof(GsTask));
    for (size_t i = 0; before->task_count > 0 && i < after->task_count; i++) {
        const GsTask *task = &after->tasks[i];
        GsTask *old = has_name(tasks, before->task_count, task->name)
                          ? NULL
                          : former_self(tasks, before->task_count, after, task);
        if (old)
            old->name = task->name;
    }
    return tasks;
}

static bool ends_alike(const GsTaskSweep *a, const GsTaskSweep *b) {
    if (a->estimated || b->estimated)
        return a->worst.result.outcome == b->worst.result.outcome &&
               a->worst.result.cause.margin == b->worst.result.cause.margin;
    for (GsOutcome outcome = 0; outcome <= GS_IDLE; outcome++)
        if (a->share[outcome] != b->share[outcome])
            return false;
    return true;
}

static GsRules rules_that_matter(const GsScenario *scenario, int task, GsRules candidates,
                                 GsSweepOptions options) {
    GsRules matter = 0;
    GsSweep as_is;
    if (candidates == 0 || gs_sweep(scenario, options, &as_is) != GS_OK)
        return matter;
    for (GsRule rule = 0; rule < GS_RULE_COUNT; rule++) {
        GsScenario reversed = *scenario;
        reversed.spring.rules ^= 1U << rule;
        GsSweep sweep;
        if (gs_rule_holds(candidates, rule) && gs_sweep(&reversed, options, &sweep) == GS_OK) {
            matter |= ends_alike(&as_is.tasks[task], &sweep.tasks[task]) ? 0 : 1U << rule;
            gs_sweep_clear(&sweep);
        }
    }
    gs_sweep_clear(&as_is);
    return matter;
}

GsRules gs_rules_behind(const GsScenario *before, int before_task, const GsScenario *after,
                        int after_task, GsSweepOptions options) {
    GsRules differ = before->spring.rules ^ after->spring.rules;
    options.quick = true;
    options.progress = NULL;
    GsRules behind = rules_that_matter(before, before_task, differ, options);
    return behind | rules_that_matter(after, after_task, differ & ~behind, options);
}
