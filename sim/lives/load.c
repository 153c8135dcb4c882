#include "sim/lives/load.h"

#include <math.h>

#include "sim/lives/chains.h"
#include "sim/model/replicas.h"

enum {
    TRAFFIC_PERIOD = 200, // or shorter
    WARM_UP_RUNS = 32,    // of a task whose pool is nearly idle
    MOST_WARM_UP_RUNS = 4000,
    MOST_BACKLOG_RUNS = 100000, // that are played to build up a backlog
    AMPLE_BACKLOG = 2000,       // a longer one ends no differently
};

// A pool, or a consumer's own threads. Loads are in threads kept busy.
typedef struct {
    double threads;
    double capacity;
    int tasks;
    double load;
    double held;   // for good, by loops
    double pushed; // the part that arrives whether or not earlier work is done
    double pushed_at_longest;
    double mean_wait;
    double longest_total;
    GsDuration longest;
    bool has_slow_task;
} Load;

// A cron that pauses has a lower rate than its first firings suggest. Returns the ratio.
static double pauses(const GsPaces *paces, int taker) {
    const GsScenario *scenario = paces->blueprint->scenario;
    int task = paces->tasks[taker].root;
    double period = paces->tasks[task].period;
    if (scenario->tasks[task].trigger != GS_CRON || isinf(period))
        return 1;
    GsDuration span = period < GS_HOUR ? 7 * GS_DAY : 364 * GS_DAY;
    int64_t firings = 0;
    for (GsInstant at = gs__cron_after(scenario, task, 0); at <= span;
         at = gs__cron_after(scenario, task, at))
        firings++;
    return firings > 0 ? fmax(1, (double)span / (double)firings / period) : 1;
}

static double pushed_load(const GsPaces *paces, int index, const Load *pool, double takes,
                          double period) {
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    if (task->lock != NULL)
        period = fmax(period, (double)task->lock->at_least);
    // With a thread to spare, a run that finds another in flight is skipped.
    bool sheds = (task->skip_if_running || task->lock != NULL) && pool->threads > 1;
    return sheds ? fmin(1, takes / period) : takes / period;
}

static Load *load_of(const GsPaces *paces, Load *loads, int task) {
    int pool = paces->tasks[task].pool;
    return &loads[pool != GS_NONE ? pool : paces->blueprint->pool_count + task];
}

static void describe_threads(const GsPaces *paces, int task, Load *load) {
    int pool = paces->tasks[task].pool;
    if (pool == GS_NONE) {
        const GsDelivery *delivery = &paces->blueprint->deliveries[task];
        load->threads = (double)MAX(MAX(1, delivery->threads), delivery->fan_out.threads);
        load->capacity = delivery->threads > 0 ? INFINITY : 0;
        return;
    }
    const GsPoolSpec *spec = &paces->blueprint->pools[pool];
    bool queues_all = spec->kind == GS_POOL_QUEUE && spec->capacity >= INT32_MAX;
    load->threads = (double)(queues_all ? MAX(1, spec->core_size) : spec->max_size);
    // A spawner at its limit holds the caller back, and keeps no queue.
    if (spec->kind != GS_POOL_SPAWNER)
        load->capacity =
            queues_all || spec->kind == GS_POOL_TIMER ? INFINITY : (double)spec->capacity;
}

// How much of the task arrives at once, beyond one run.
static double burst(const GsPaces *paces, int index) {
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    bool offers = task->trigger == GS_SUBMIT || task->trigger == GS_REQUEST;
    return offers && task->period == 0 && task->count > 0 ? (double)task->count - 1 : 0;
}

static void add_task(const GsPaces *paces, int task, Load *load) {
    const GsPace *pace = &paces->tasks[task];
    double at_longest = pace->has_bounded_draws ? (double)pace->longest : pace->mean;
    describe_threads(paces, task, load);
    load->tasks++;
    if (paces->blueprint->scenario->tasks[task].loops && pace->pool != GS_NONE)
        load->held += 1 + burst(paces, task);
    load->load += pace->mean / pace->period;
    load->pushed += pushed_load(paces, task, load, pace->mean, pace->push_period);
    load->pushed_at_longest += pushed_load(paces, task, load, at_longest, pace->push_period);
    load->mean_wait += pace->mean * pace->mean / pace->period / 2 / load->threads;
    load->longest_total += (double)pace->longest;
    load->longest = MAX(load->longest, pace->longest);
    load->has_slow_task |= pace->period > TRAFFIC_PERIOD && !isinf(pace->period);
}

// Durations that vary leave no slack at a load of exactly one.
static bool exceeds(const GsPaces *paces, double load, double threads) {
    return load > threads * (paces->drawn ? 1 - 1e-9 : 1 + 1e-9);
}

// Messages that a consumer has not fetched wait safely in the broker.
static bool piles_up_in_memory(const GsPaces *paces, int task, const Load *load) {
    const GsPace *pace = &paces->tasks[task];
    return pace->overloaded && pace->last_due == GS_FOREVER && isinf(load->capacity) &&
           pace->pool != GS_NONE && paces->blueprint->deliveries[task].max_in_flight == 0;
}

static void find_unbounded_backlogs(GsPaces *paces, Load *loads, size_t load_count) {
    int task_count = (int)paces->blueprint->scenario->task_count;
    g_autofree double *endless = g_new0(double, load_count);
    for (int task = 0; task < task_count; task++) {
        const GsPace *pace = &paces->tasks[task];
        const Load *load = load_of(paces, loads, task);
        if (piles_up_in_memory(paces, task, load)) {
            endless[load - loads] +=
                pushed_load(paces, task, load, pace->mean, pace->push_period * pauses(paces, task));
        }
    }
    for (int task = 0; task < task_count; task++) {
        GsPace *pace = &paces->tasks[task];
        const Load *load = load_of(paces, loads, task);
        pace->threads = load->threads;
        pace->threads_needed = endless[load - loads] + load->held;
        pace->backlog_is_unbounded = piles_up_in_memory(paces, task, load) &&
                                     exceeds(paces, pace->threads_needed, load->threads);
    }
}

static GsDuration warm_up_of(const GsPaces *paces, int index, const Load *load) {
    const GsTask *task = &paces->blueprint->scenario->tasks[index];
    const GsPace *pace = &paces->tasks[index];
    double spare = fmax(1 - load->load / load->threads, 1e-3);
    double pile_up = (double)load->longest + load->longest_total / load->threads;
    double settling = fmin(WARM_UP_RUNS / spare, MOST_WARM_UP_RUNS) * pace->period;
    double warm_up = load->pushed > 0 && !isinf(settling) ? settling : fmin(pile_up, settling);
    if (pace->overloaded) {
        double backlog = fmin(load->capacity + 1, AMPLE_BACKLOG);
        double filling =
            backlog * pace->mean / fmax(load->pushed + load->held - load->threads, 1e-9);
        warm_up =
            fmax(WARM_UP_RUNS * pace->period, fmin(filling, MOST_BACKLOG_RUNS * pace->period));
    }
    warm_up += (double)pace->chain +
               burst(paces, index) * (double)pace->longest / fmin(load->threads, 1e6) +
               (double)(task->lock != NULL ? task->lock->at_least : 0);
    return (GsDuration)fmin(warm_up, (double)(GS_FOREVER >> 2));
}

void gs__survey_load(GsPaces *paces) {
    const GsScenario *scenario = paces->blueprint->scenario;
    size_t load_count = (size_t)paces->blueprint->pool_count + scenario->task_count + 1;
    g_autofree Load *loads = g_new0(Load, load_count);
    for (int task = 0; task < (int)scenario->task_count; task++)
        if (scenario->tasks[task].trigger != GS_SWITCHED_OFF)
            add_task(paces, task, load_of(paces, loads, task));
    for (int task = 0; task < (int)scenario->task_count; task++) {
        GsPace *pace = &paces->tasks[task];
        const Load *load = load_of(paces, loads, task);
        if (scenario->tasks[task].trigger == GS_SWITCHED_OFF)
            continue;
        pace->overloaded = exceeds(paces, load->pushed + load->held, load->threads) &&
                           pushed_load(paces, task, load, pace->mean, pace->push_period) > 0;
        pace->pool_bears_longest = !exceeds(paces, load->pushed_at_longest, load->threads);
        pace->is_contended = load->tasks > load->threads || (load->tasks > 1 && load->pushed > 0);
        if (scenario->tasks[task].trigger == GS_FIXED_DELAY && pace->is_contended)
            pace->drift = fmax(pace->drift, load->mean_wait);
        pace->warm_up = warm_up_of(paces, task, load);
        pace->is_traffic = pace->period <= TRAFFIC_PERIOD && !load->has_slow_task &&
                           !pace->overloaded && scenario->tasks[task].lock == NULL &&
                           scenario->tasks[task].trigger != GS_AT_START;
    }
    gs__pass_up_warm_ups(paces);
    for (size_t task = 0; task < scenario->task_count; task++) {
        GsPace *pace = &paces->tasks[task];
        pace->is_traffic = paces->tasks[pace->root].is_traffic &&
                           scenario->tasks[pace->root].trigger != GS_HANDED_OFF;
        if (pace->is_traffic && pace->root == (int)task)
            paces->traffic_warm_up =
                MAX(paces->traffic_warm_up, MAX(pace->warm_up, GS_THIN_MARGIN));
    }
    find_unbounded_backlogs(paces, loads, load_count);
}
