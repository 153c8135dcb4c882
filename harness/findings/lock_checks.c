#include "harness/findings/lock_checks.h"

#include <inttypes.h>

#include "harness/findings/rules/finding.h"
#include "reports/views/words.h"
#include "sim/gracesim.h"

enum { MANY_FIRINGS = 10, CRON_FIRINGS_SEEN = 32 };

typedef struct {
    GsDuration shortest;
    GsDuration longest;
    bool known; // else they bound only the steps that are
} Lengths;

typedef struct {
    const GsScenario *model;
    int index;
    const GsTask *task;
    const GsLock *lock;
    GsDuration period; // for a cron, its shortest gap
    Lengths run;
    Place place;
    GPtrArray *findings;
} Job;

#define FIND(job, kind, ...)                                                                       \
    finding_add((job)->findings, FINDING_##kind, (job)->task->name, (job)->place, __VA_ARGS__)

// A log-normal counts from its median to its 99th percentile.
static Lengths lengths_of(const GsTakes *takes) {
    if (takes->kind == GS_TAKES_UNKNOWN)
        return (Lengths){0, 0, false};
    if (takes->kind != GS_TAKES_SAMPLES && takes->kind != GS_TAKES_BY_RUN)
        return (Lengths){takes->low, MAX(takes->low, takes->high), true};
    Lengths all = {GS_FOREVER, 0, true};
    for (size_t i = 0; i < takes->item_count; i++) {
        Lengths one = lengths_of(&takes->items[i]);
        all = (Lengths){MIN(all.shortest, one.shortest), MAX(all.longest, one.longest),
                        all.known && one.known};
    }
    return all;
}

static Lengths run_lengths(const GsTask *task) {
    Lengths run = {0, 0, true};
    for (size_t i = 0; i < task->step_count; i++) {
        Lengths step = lengths_of(&task->steps[i].takes);
        run = (Lengths){gs_add(run.shortest, step.shortest), gs_add(run.longest, step.longest),
                        run.known && step.known};
    }
    return run;
}

static GsDuration period_of(const GsScenario *model, const GsTask *task) {
    if (task->trigger != GS_CRON)
        return task->period;
    GsDuration shortest = GS_FOREVER;
    int64_t firing = gs_cron_next(task->cron, task->zone, model->clock_start);
    for (int i = 0; i < CRON_FIRINGS_SEEN && firing != GS_FOREVER; i++) {
        int64_t next = gs_cron_next(task->cron, task->zone, firing);
        shortest = MIN(shortest, next - firing);
        firing = next;
    }
    return shortest;
}

// Whether two pods ever run the schedule at once. A lock says that they do.
static bool has_company(const GsReplicas *replicas) {
    return !replicas || replicas->count > 1 ||
           (replicas->strategy == GS_ROLLING_UPDATE && replicas->max_surge > 0);
}

static void check_unlocked(const Job *job) {
    int count = job->model->replicas->count;
    if (count > 1)
        FIND(job, REPLICAS_WITHOUT_LOCK, "%s has no lock, so each of %d replicas runs it",
             job->task->name, count);
    else if (has_company(job->model->replicas))
        FIND(job, REPLICAS_WITHOUT_LOCK,
             "%s has no lock, so the old pod and the new can both run it", job->task->name);
}

static void check_at_most(const Job *job) {
    GsDuration at_most = job->lock->at_most;
    if (at_most / MANY_FIRINGS > MAX(job->period, job->run.longest))
        FIND(job, LOCK_OUTLASTS_PERIOD,
             "%s fires every %s under a lock of %s, so a dead pod can cost %" PRId64 " firings",
             job->task->name, duration_word(job->period).text, duration_word(at_most).text,
             (at_most - 1) / job->period);
    if (job->run.longest > at_most && !job->lock->keep_alive)
        FIND(job, RUN_OUTLASTS_LOCK, "%s can take %s, and its lock expires after %s",
             job->task->name, duration_word(job->run.longest).text, duration_word(at_most).text);
}

static void check_at_least(const Job *job) {
    const GsReplicas *replicas = job->model->replicas;
    GsDuration at_least = job->lock->at_least;
    GsDuration held = MAX(at_least, job->run.shortest);
    GsDuration skew = replicas && job->lock->db_time ? gs_skew_spread(replicas) : 0;
    GsDuration cycle = job->period + (job->task->trigger == GS_FIXED_DELAY ? job->run.shortest : 0);
    if (at_least >= cycle)
        FIND(job, LOCK_HELD_INTO_NEXT_FIRING, "%s fires every %s and keeps its lock for %s",
             job->task->name, duration_word(cycle).text, duration_word(at_least).text);
    else if (!has_company(replicas))
        return;
    else if (job->task->trigger != GS_CRON && held <= cycle / 2)
        FIND(job, LOCK_ON_UNSHARED_TIMER,
             "%s can free its lock after %s of a period of %s, in time for another pod's timer",
             job->task->name, duration_word(held).text, duration_word(cycle).text);
    else if (job->task->trigger == GS_CRON && job->run.known && held < skew + GS_THIN_MARGIN)
        FIND(job, LOCK_FREED_WITHIN_SKEW,
             "%s can free its lock after %s, and a pod can fire %s late", job->task->name,
             duration_word(held).text, duration_word(skew > 0 ? skew : GS_THIN_MARGIN).text);
}

// The task's allowance when its work uses no bean, so that only the lock's store can shorten it.
static GsDuration allowance_with(const Job *job, const GsLock *lock) {
    const GsScenario *model = job->model;
    g_autofree GsTask *tasks = g_memdup2(model->tasks, model->task_count * sizeof(GsTask));
    g_autofree GsStep *steps = g_memdup2(job->task->steps, job->task->step_count * sizeof(GsStep));
    for (size_t i = 0; i < job->task->step_count; i++)
        steps[i].uses.count = 0;
    tasks[job->index].steps = steps;
    tasks[job->index].lock = lock;
    GsScenario copy = *model;
    copy.tasks = tasks;
    return gs_allowance(&copy, job->index).allowance;
}

static void check_store(const Job *job) {
    if (job->lock->store == GS_NONE)
        return;
    GsDuration closes = allowance_with(job, job->lock);
    GsDuration cut = allowance_with(job, NULL);
    if (closes < cut)
        FIND(job, STORE_CLOSED_BEFORE_UNLOCK,
             "%s closes %s after SIGTERM, and %s can go on for %s before it unlocks",
             gs_bean_name(job->model, job->lock->store), duration_word(closes).text,
             job->task->name, duration_word(cut).text);
}

// For how long no pod schedules anything, at the least.
static GsDuration restart_gap(const GsScenario *model) {
    const GsReplicas *replicas = model->replicas;
    if (replicas->count > 1 && replicas->stops != GS_EVERY_REPLICA)
        return 0;
    if (model->stop.kill)
        return replicas->start_takes;
    if (replicas->strategy != GS_ROLLING_UPDATE)
        return replicas->strategy == GS_RECREATE || replicas->count == 1 ? replicas->start_takes
                                                                         : 0;
    bool all_at_once =
        replicas->max_unavailable >= replicas->count || replicas->stops != GS_EVERY_REPLICA;
    return all_at_once ? replicas->start_takes - gs_platform_deadlines(&model->platform).sigterm
                       : 0;
}

static void check_job(const Job *job) {
    if (job->lock) {
        check_at_most(job);
        check_at_least(job);
        check_store(job);
    } else {
        check_unlocked(job);
    }
    GsDuration gap = job->model->replicas ? restart_gap(job->model) : 0;
    if (job->task->trigger == GS_CRON && gap > 0)
        FIND(job, CRON_IN_RESTART_GAP, "%s is lost if it falls in the %s for which no pod is up",
             job->task->name, duration_word(gap).text);
}

void check_locks(const Scenario *scenario, GPtrArray *findings) {
    const GsScenario *model = &scenario->model;
    for (int i = 0; i < (int)model->task_count; i++) {
        const GsTask *task = &model->tasks[i];
        if (gs_has_lock_measures(model, i))
            check_job(&(Job){model, i, task, task->lock, period_of(model, task), run_lengths(task),
                             scenario->task_places[i], findings});
    }
}
