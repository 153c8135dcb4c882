#include "sim/lives/chains.h"

#include <math.h>

#include "sim/engine/triggers.h"

// The tasks, each before those that it hands off to. A hand-off that leads back is left out.
typedef struct {
    int *tasks;
    int *places; // for each task; GS_NONE until it is reached
    int next;
} Order;

enum { IN_PROGRESS = -2 };

static void visit(const GsScenario *scenario, Order *order, int index) {
    const GsTask *task = &scenario->tasks[index];
    if (order->places[index] != GS_NONE)
        return;
    order->places[index] = IN_PROGRESS;
    for (const GsStep *step = task->steps; step < task->steps + task->step_count; step++)
        for (size_t i = 0; i < step->hand_off_count; i++)
            visit(scenario, order, step->hand_offs[i].task);
    order->places[index] = --order->next;
    order->tasks[order->next] = index;
}

static Order order_of(const GsScenario *scenario) {
    int count = (int)scenario->task_count;
    Order order = {g_new0(int, count + 1), g_new(int, count + 1), count};
    for (int task = 0; task < count; task++)
        order.places[task] = GS_NONE;
    for (int task = 0; task < count; task++)
        if (scenario->tasks[task].trigger != GS_HANDED_OFF)
            visit(scenario, &order, task);
    for (int task = 0; task < count; task++)
        visit(scenario, &order, task);
    return order;
}

static void order_clear(Order *order) {
    g_free(order->tasks);
    g_free(order->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Order, order_clear)

typedef void (*Link)(GsPaces *paces, int giver, const GsHandOff *hand_off, bool leads_back);

static void each_link(GsPaces *paces, bool givers_first, Link link) {
    const GsScenario *scenario = paces->blueprint->scenario;
    g_auto(Order) order = order_of(scenario);
    for (size_t turn = 0; turn < scenario->task_count; turn++) {
        int giver = order.tasks[givers_first ? turn : scenario->task_count - 1 - turn];
        const GsTask *task = &scenario->tasks[giver];
        for (size_t step = 0; step < task->step_count && task->trigger != GS_SWITCHED_OFF; step++) {
            for (size_t i = 0; i < task->steps[step].hand_off_count; i++) {
                const GsHandOff *hand_off = &task->steps[step].hand_offs[i];
                link(paces, giver, hand_off, order.places[hand_off->task] <= order.places[giver]);
            }
        }
    }
}

static double together(double period, double other) { return 1 / (1 / period + 1 / other); }

static void pass_down_rates(GsPaces *paces, int giver, const GsHandOff *hand_off, bool leads_back) {
    const GsPace *own = &paces->tasks[giver];
    GsPace *taker = &paces->tasks[hand_off->task];
    if (leads_back)
        return;
    // A run that holds its timer's thread delays its own next one.
    bool in_line = paces->blueprint->routes[giver].last_hop == 0 &&
                   paces->blueprint->deliveries[giver].threads == 0;
    double period =
        (in_line ? fmax(own->period, own->mean) : own->period) / (double)hand_off->count;
    if (!hand_off->waits)
        taker->push_period = together(taker->push_period, period);
    if (paces->blueprint->scenario->tasks[hand_off->task].trigger != GS_HANDED_OFF)
        return;
    if (taker->root == hand_off->task || period < taker->period)
        taker->root = own->root;
    taker->period = together(taker->period, period);
    if (own->last_due == GS_FOREVER)
        taker->last_due = GS_FOREVER;
}

static void pass_up_chain(GsPaces *paces, int giver, const GsHandOff *hand_off, bool leads_back) {
    GsPace *own = &paces->tasks[giver];
    const GsPace *taker = &paces->tasks[hand_off->task];
    const GsPoolSpec *pool = taker->pool != GS_NONE ? &paces->blueprint->pools[taker->pool] : NULL;
    int64_t threads =
        pool == NULL ? 1
                     : MAX(1, pool->kind == GS_POOL_QUEUE && pool->capacity > 0 ? pool->core_size
                                                                                : pool->max_size);
    int64_t rounds = (hand_off->count - 1) / threads;
    double follows = (double)own->longest + (double)hand_off->delay +
                     (double)rounds * (taker->mean + taker->deviation) +
                     (double)(leads_back ? taker->longest : taker->chain);
    own->chain = MAX(own->chain, (GsDuration)fmin(follows, (double)(GS_FOREVER >> 2)));
    own->lives_on |= own->last_due < GS_FOREVER && (leads_back || taker->lives_on);
}

static GsDuration chain_of(const GsRetry *retry, const GsPace *pace, int64_t most_runs) {
    double chain = 0;
    for (int64_t run = 1; run < MIN(retry->attempts, most_runs); run++)
        chain += (double)pace->longest + (double)gs__retry_delay(retry, run);
    return (GsDuration)fmin(chain, (double)(GS_FOREVER >> 3));
}

void gs__survey_chains(GsPaces *paces) {
    enum { MOST_ATTEMPTS = 10000, RUNS_OF_AN_ENDLESS_CHAIN = 3 };
    const GsScenario *scenario = paces->blueprint->scenario;
    for (int index = 0; index < (int)scenario->task_count; index++) {
        const GsTask *task = &scenario->tasks[index];
        GsPace *pace = &paces->tasks[index];
        bool queues = paces->blueprint->routes[index].last_hop > 0 || task->trigger == GS_CONSUME;
        pace->root = index;
        pace->lives_on =
            gs__renews_itself(task) && (task->trigger == GS_HANDED_OFF || gs__goes_round(task));
        pace->push_period = queues && !pace->lives_on ? pace->period : INFINITY;
        pace->chain = gs_add(
            pace->longest, chain_of(&task->retry, pace, MOST_ATTEMPTS) +
                               chain_of(&task->repeats, pace,
                                        pace->lives_on ? RUNS_OF_AN_ENDLESS_CHAIN : MOST_ATTEMPTS));
        if (pace->lives_on && task->trigger == GS_HANDED_OFF)
            pace->period = fmax(
                1,
                pace->mean +
                    (double)(task->loops ? 0 : gs__retry_delay(&task->repeats, GS_MOST_REPEATS)));
    }
    each_link(paces, true, pass_down_rates);
    each_link(paces, false, pass_up_chain);
}

static void pass_up_warm_up(GsPaces *paces, int giver, const GsHandOff *hand_off, bool leads_back) {
    GsPace *own = &paces->tasks[giver];
    const GsPace *taker = &paces->tasks[hand_off->task];
    if (!leads_back)
        own->warm_up = MAX(own->warm_up, taker->warm_up);
    own->is_traffic &= !taker->overloaded;
}

void gs__pass_up_warm_ups(GsPaces *paces) {
    const GsScenario *scenario = paces->blueprint->scenario;
    each_link(paces, false, pass_up_warm_up);
    // Work at start runs in turn, so it is played either all or not at all.
    GsDuration at_start = 0;
    for (size_t task = 0; task < scenario->task_count; task++)
        if (scenario->tasks[task].trigger == GS_AT_START)
            at_start = gs_add(at_start, paces->tasks[task].warm_up);
    for (size_t task = 0; task < scenario->task_count; task++)
        if (scenario->tasks[task].trigger == GS_AT_START)
            paces->tasks[task].warm_up = at_start;
}
