#include "sim/lives/pace.h"

#include <math.h>

#include "sim/cron/cron.h"
#include "sim/engine/draw.h"
#include "sim/engine/triggers.h"
#include "sim/lives/chains.h"
#include "sim/lives/load.h"

typedef struct {
    double mean;
    double square; // the mean of the squares
} Moments;

static Moments moments_of(const GsTakes *takes, int64_t run) {
    double low = (double)takes->low;
    double high = (double)takes->high;
    Moments sum = {0};
    switch (takes->kind) {
    case GS_TAKES_FIXED:
        return (Moments){low, low * low};
    case GS_TAKES_UNIFORM:
        return (Moments){(low + high) / 2, (low * low + low * high + high * high) / 3};
    case GS_TAKES_LOG_NORMAL: {
        double variance = pow(gs__log_normal_sigma(takes), 2);
        return (Moments){low * exp(variance / 2), low * low * exp(2 * variance)};
    }
    case GS_TAKES_BY_RUN:
        return moments_of(&takes->items[MIN((size_t)run, takes->item_count - 1)], run);
    case GS_TAKES_SAMPLES:
        for (size_t i = 0; i < takes->item_count; i++) {
            Moments item = moments_of(&takes->items[i], run);
            sum.mean += item.mean / (double)takes->item_count;
            sum.square += item.square / (double)takes->item_count;
        }
        break;
    case GS_TAKES_UNKNOWN:
        break;
    }
    return sum;
}

static double mean_of_run(const GsTask *task, int64_t run) {
    double mean = 0;
    for (size_t step = 0; step < task->step_count; step++)
        mean += moments_of(&task->steps[step].takes, run).mean;
    return mean;
}

// Returns the longest that it can take in any run.
static GsDuration survey(GsPaces *paces, GsPace *pace, const GsTakes *takes) {
    if (takes->kind == GS_TAKES_BY_RUN)
        pace->settled_after = MAX(pace->settled_after, (int64_t)takes->item_count - 1);
    pace->has_bounded_draws |= takes->kind == GS_TAKES_UNIFORM || takes->kind == GS_TAKES_SAMPLES;
    pace->drawn |= pace->has_bounded_draws || takes->kind == GS_TAKES_LOG_NORMAL;
    if (takes->kind == GS_TAKES_LOG_NORMAL) {
        paces->unbounded = true;
        return gs__log_normal_at(takes, paces->top_score);
    }
    GsDuration longest = takes->kind == GS_TAKES_UNIFORM ? takes->high : takes->low;
    for (size_t i = 0; i < takes->item_count; i++) {
        GsDuration item = survey(paces, pace, &takes->items[i]);
        longest = MAX(longest, item);
    }
    return longest;
}

static void survey_body(GsPaces *paces, GsPace *pace, const GsTask *task) {
    GsDuration longest_tail = 0;
    double variance = 0;
    pace->settled_after = task->fails < GS_FOREVER ? task->fails : 0;
    pace->settled_after = MAX(pace->settled_after, task->retry.attempts);
    for (size_t step = 0; step < task->step_count; step++) {
        const GsTakes *takes = &task->steps[step].takes;
        GsDuration longest = survey(paces, pace, takes);
        Moments moments = moments_of(takes, GS_FOREVER);
        pace->longest = gs_add(pace->longest, longest);
        pace->mean += moments.mean;
        variance += fmax(0, moments.square - moments.mean * moments.mean);
        if (takes->kind == GS_TAKES_LOG_NORMAL && longest > longest_tail) {
            longest_tail = longest;
            pace->tail_step = (int)step;
        }
    }
    pace->deviation = pace->drawn ? sqrt(variance) : 0;
    paces->drawn |= pace->drawn;
}

GsInstant gs__cron_after(const GsScenario *scenario, int task, GsInstant after) {
    const GsTask *cron = &scenario->tasks[task];
    int64_t next = gs_cron_next(cron->cron, cron->zone, scenario->clock_start + after);
    return next == GS_FOREVER ? GS_FOREVER : next - scenario->clock_start;
}

// From its first firings, so one that pauses for nights or weekends counts at its busiest.
static double cron_period(const GsScenario *scenario, int task) {
    enum { FIRINGS = 8 };
    GsInstant first = gs__cron_after(scenario, task, 0);
    GsInstant last = first;
    for (int i = 0; i < FIRINGS && last < GS_FOREVER; i++)
        last = gs__cron_after(scenario, task, last);
    return last < GS_FOREVER ? (double)(last - first) / FIRINGS : INFINITY;
}

bool gs__renews_itself(const GsTask *task) {
    return task->loops || task->repeats.attempts > GS_MOST_REPEATS;
}

bool gs__goes_round(const GsTask *task) {
    bool offers = task->trigger == GS_SUBMIT || task->trigger == GS_REQUEST;
    return gs__renews_itself(task) && (task->trigger == GS_ONCE || task->trigger == GS_AT_START ||
                                       (offers && (task->count == 1 || task->period == 0)));
}

static GsDuration own_period(const GsTask *task) {
    if (!gs__goes_round(task))
        return task->period;
    return task->loops ? 0 : gs__retry_delay(&task->repeats, GS_MOST_REPEATS);
}

static bool waits_for_its_run(const GsPaces *paces, int index) {
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    return gs__goes_round(task) ||
           (task->trigger == GS_FIXED_DELAY && paces->blueprint->routes[index].last_hop == 0);
}

static const GsArrivals *arrivals_of(const GsPaces *paces, int task) {
    return &paces->blueprint->deliveries[task].arrivals;
}

static void survey_trigger(GsPaces *paces, int index) {
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    const GsArrivals *arrivals = arrivals_of(paces, index);
    GsPace *pace = &paces->tasks[index];
    switch (gs__goes_round(task) ? GS_FIXED_DELAY : task->trigger) {
    case GS_CRON:
        pace->period = cron_period(paces->blueprint->scenario, index);
        break;
    case GS_FIXED_RATE:
    case GS_FIXED_DELAY:
        pace->period =
            fmax(1, (double)own_period(task) + (waits_for_its_run(paces, index) ? pace->mean : 0));
        pace->drift = waits_for_its_run(paces, index) ? pace->deviation : 0;
        break;
    case GS_SUBMIT:
    case GS_REQUEST:
        pace->period = task->count > 1 && task->period > 0 ? (double)task->period : INFINITY;
        if (task->count < GS_FOREVER)
            pace->last_due = gs__planned_due(paces, index, MAX(0, task->count - 1));
        break;
    case GS_CONSUME:
        if (arrivals->messages > 0)
            pace->period = (double)arrivals->per / (double)arrivals->messages;
        if (arrivals->messages == 0 || arrivals->count < GS_FOREVER)
            pace->last_due =
                arrivals->messages == 0 ? 0 : gs_arrival(arrivals, arrivals->count - 1);
        break;
    default:
        pace->last_due = task->first;
    }
}

GsPaces *gs__paces_new(const GsBlueprint *blueprint) {
    const GsScenario *scenario = blueprint->scenario;
    GsPaces *paces = g_new(GsPaces, 1);
    *paces = (GsPaces){.blueprint = blueprint,
                       .tasks = g_new(GsPace, scenario->task_count + 1),
                       .top_score = gs__normal_score(gs_judged_quantile(scenario))};
    for (int task = 0; task < (int)scenario->task_count; task++) {
        const GsRoute *route = &blueprint->routes[task];
        GsPace *pace = &paces->tasks[task];
        *pace = (GsPace){.tail_step = GS_NONE,
                         .period = INFINITY,
                         .last_due = GS_FOREVER,
                         .pool = route->pools[route->last_hop]};
        if (scenario->tasks[task].trigger != GS_SWITCHED_OFF)
            survey_body(paces, pace, &scenario->tasks[task]);
        survey_trigger(paces, task);
    }
    gs__survey_chains(paces);
    gs__survey_load(paces);
    for (size_t task = 0; task < scenario->task_count; task++) {
        double rate = (double)(1 + scenario->tasks[task].step_count) / paces->tasks[task].period;
        paces->event_rate += rate;
        paces->core_event_rate += paces->tasks[task].is_traffic ? 0 : rate;
    }
    return paces;
}

void gs__paces_free(GsPaces *paces) {
    g_free(paces->tasks);
    g_free(paces);
}

static int64_t planned_count(const GsTask *task) {
    if (gs__goes_round(task))
        return GS_FOREVER;
    if (task->trigger == GS_SUBMIT || task->trigger == GS_REQUEST)
        return task->count;
    bool periodic = task->trigger == GS_FIXED_RATE || task->trigger == GS_FIXED_DELAY;
    return periodic ? GS_FOREVER : task->trigger == GS_ONCE || task->trigger == GS_AT_START;
}

GsInstant gs__planned_due(const GsPaces *paces, int index, int64_t run) {
    // Beyond so many listed durations the last one stands for the rest.
    enum { MOST_LISTED = 100 };
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    const GsPace *pace = &paces->tasks[index];
    if (task->trigger == GS_CONSUME)
        return gs_arrival(arrivals_of(paces, index), run);
    if (run >= planned_count(task))
        return GS_FOREVER;
    double due = (double)task->first + (double)run * (double)own_period(task);
    if (waits_for_its_run(paces, index)) {
        due = (double)task->first + (double)run * pace->period;
        for (int64_t listed = 0; listed < MIN(run, MIN(pace->settled_after, MOST_LISTED)); listed++)
            due += mean_of_run(task, listed) - pace->mean;
    }
    return due < (double)GS_FOREVER ? (GsInstant)due : GS_FOREVER;
}

int64_t gs__planned_before(const GsPaces *paces, int index, GsInstant before) {
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    double period = paces->tasks[index].period;
    if (task->trigger == GS_CONSUME)
        return before > 0 ? gs_arrived(arrivals_of(paces, index), before - 1) : 0;
    if (before <= task->first || isinf(period) || planned_count(task) <= 1)
        return before <= task->first ? 0 : planned_count(task);
    int64_t count =
        MIN(planned_count(task), (int64_t)ceil((double)(before - task->first) / period));
    // Listed durations shift the later runs by a constant, which one correction takes out.
    if (paces->tasks[index].settled_after > 0 && waits_for_its_run(paces, index)) {
        double early = (double)(before - gs__planned_due(paces, index, count));
        count = MAX(0, count + (int64_t)(early / period));
    }
    while (count > 0 && gs__planned_due(paces, index, count - 1) >= before)
        count--;
    while (gs__planned_due(paces, index, count) < before)
        count++;
    return count;
}

GsDuration gs__drift_reach(const GsPace *pace, int64_t run) {
    enum { DEVIATIONS = 2 };
    if (pace->drift == 0)
        return 0;
    return (GsDuration)fmin(pace->period / 2, DEVIATIONS * pace->drift * sqrt((double)run));
}
