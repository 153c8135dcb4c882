#include "sim/analysis/sweep/samples.h"

#include <math.h>

enum {
    STOPS = 8, // in an episode
    STARTUP_EPISODES = 2,
    RUN_EPISODES = 8,
    FIRING_EPISODES = 4,
    BLOCK_EVENTS = 600, // that steady state may take between an episode's first stop and its last
    MOST_EVENTS_TO_FIND = 50000,
};

// Runs that take up less of the time than this are worth choosing.
#define RARE 0.05
// The share of the tail's samples that are at the judged quantile itself.
#define TOP_SHARE 0.125

// Cut into blocks, of which an episode takes one.
typedef struct {
    GsInstant from;
    GsInstant to;
    GsDuration block;
    int64_t block_count;
    int episodes;
} Stretch;

struct GsSampling {
    const GsPaces *paces;
    const GsTimetable *tables;
    Stretch whole;
    Stretch startup;
    GArray *by_run;    // tasks
    GArray *by_firing; // tasks that a stop also meets outside their own run: in a chain, or on
                       // another pod
    GsDuration rollout;
    double above_top; // the chance of a draw beyond the judged quantile
};

static Stretch stretch_of(const GsPaces *paces, GsInstant from, GsInstant to, int episodes) {
    if (from >= to)
        return (Stretch){from, from, 1, 1, 0};
    GsDuration block =
        (GsDuration)fmin(ceil(BLOCK_EVENTS / paces->event_rate), (double)(to - from));
    return (Stretch){from, to, block, (to - from + block - 1) / block, episodes};
}

// How many of a task's chosen runs are left as drawn. The others are from its tail.
static double share_as_drawn(const GsPace *pace) {
    bool rare = pace->mean / pace->period < RARE && !pace->is_traffic;
    if (pace->tail_step == GS_NONE)
        return rare;
    return rare ? 0.5 : 0;
}

static bool can_be_chosen(const GsSampling *sampling, int task) {
    const GsPace *pace = &sampling->paces->tasks[task];
    return sampling->tables[task].count > 0 && !pace->overloaded && pace->root == task;
}

// The stops around a planned firing that can meet it, or what follows from it, on some pod.
typedef struct {
    GsDuration before;
    GsDuration after;
} Surroundings;

static Surroundings surroundings_of(const GsSampling *sampling, int task) {
    const GsPace *pace = &sampling->paces->tasks[task];
    GsDuration drift =
        gs__drift_reach(pace, sampling->tables[task].first + sampling->tables[task].count);
    return (Surroundings){sampling->rollout + drift, MIN(pace->chain, sampling->whole.to) + drift};
}

GsSampling *gs__sampling_new(const GsPaces *paces, const GsTimetable *tables, GsSweepSpan span,
                             GsInstant from) {
    const GsScenario *scenario = paces->blueprint->scenario;
    GsSampling *sampling = g_new(GsSampling, 1);
    *sampling = (GsSampling){
        .paces = paces,
        .tables = tables,
        .whole = stretch_of(paces, from, span.to, GS_EVEN_EPISODES),
        .startup = stretch_of(paces, from, span.steady_from, STARTUP_EPISODES),
        .by_run = g_array_new(false, false, sizeof(int)),
        .by_firing = g_array_new(false, false, sizeof(int)),
        .above_top = 1 - gs_judged_quantile(scenario),
    };
    sampling->rollout = gs__leads_of(paces->blueprint).longest + 1 +
                        (scenario->replicas != NULL ? gs_skew_spread(scenario->replicas) : 0);
    for (int task = 0; task < (int)scenario->task_count; task++) {
        const GsPace *pace = &paces->tasks[task];
        if (!can_be_chosen(sampling, task))
            continue;
        if (share_as_drawn(pace) > 0 || pace->tail_step != GS_NONE)
            g_array_append_val(sampling->by_run, task);
        Surroundings around = surroundings_of(sampling, task);
        if ((scenario->replicas != NULL || pace->chain > pace->longest) &&
            (double)(around.before + around.after) / pace->period < RARE)
            g_array_append_val(sampling->by_firing, task);
    }
    return sampling;
}

void gs__sampling_free(GsSampling *sampling) {
    g_array_unref(sampling->by_run);
    g_array_unref(sampling->by_firing);
    g_free(sampling);
}

// The densities below are stops in a round, for each millisecond.

static double even_density(Stretch stretch, GsInstant at) {
    return at < stretch.to
               ? stretch.episodes * STOPS / (double)(stretch.block * stretch.block_count)
               : 0;
}

// How much likelier a chosen run is to have this one's duration than any run is.
static double tilt_of(const GsSampling *sampling, const GsWorld *world, int task, int64_t number) {
    const GsPace *pace = &sampling->paces->tasks[task];
    double as_drawn = share_as_drawn(pace);
    if (pace->tail_step == GS_NONE)
        return as_drawn;
    double top = sampling->paces->top_score;
    double score =
        gs__score_in_episode(&world->jvm.draws, (GsDrawn){gs__route(world, task), task, number,
                                                          (size_t)pace->tail_step});
    if (score >= top)
        return as_drawn + (1 - as_drawn) * TOP_SHARE / sampling->above_top;
    if (score <= gs__tail_begins(top))
        return as_drawn;
    double normal = exp(-score * score / 2) / sqrt(2 * G_PI);
    return as_drawn + (1 - as_drawn) * (1 - TOP_SHARE) / (top - gs__tail_begins(top)) / normal;
}

// From the runs in flight as SIGTERM comes.
static double run_density(const GsSampling *sampling, const GsWorld *world) {
    double density = 0;
    for (const GsThread *thread = world->threads; thread < world->threads + world->jvm.thread_count;
         thread++) {
        if (thread->state != GS_THREAD_IN_RUN)
            continue;
        int task = thread->work.task;
        const GsTimetable *table = &sampling->tables[task];
        if (!can_be_chosen(sampling, task) || thread->work.due >= table->listed_until)
            continue;
        double tilt = tilt_of(sampling, world, task, thread->number);
        if (tilt > 0)
            density += tilt / (double)table->count /
                       (double)MAX(1, gs__run_takes(world, task, thread->number));
    }
    return density * RUN_EPISODES * STOPS / sampling->by_run->len;
}

static double firing_density(const GsSampling *sampling, GsInstant at) {
    double density = 0;
    for (guint i = 0; i < sampling->by_firing->len; i++) {
        const GsTimetable *table = &sampling->tables[g_array_index(sampling->by_firing, int, i)];
        Surroundings around = surroundings_of(sampling, table->task);
        int64_t met = gs__timetable_before(table, at + around.before + 1) -
                      gs__timetable_before(table, at - around.after + 1);
        density += (double)met / (double)table->count / (double)(around.before + around.after) *
                   FIRING_EPISODES * STOPS / sampling->by_firing->len;
    }
    return density;
}

static const GsWorld *world_at_sigterm(GsProber *prober, GsInstant at) {
    if (prober->leads.sigterm == 0 && prober->paces->traffic_warm_up == 0)
        return gs__service_pod(gs__prober_reach(prober, at + 1), 0);
    gs__service_copy(prober->scratch, gs__prober_reach(prober, at));
    gs__prober_charge(prober, prober->scratch,
                      gs__service_advance(prober->scratch, at + prober->leads.sigterm + 1));
    return gs__service_pod(prober->scratch, 0);
}

static double fraction(uint64_t bits) { return (double)(bits >> 11) * 0x1p-53; }

// One stop in each of an interval's equal parts, as far as they lie before the end.
static void stop_within(const GsSampling *sampling, GsProber *prober, GsInstant from,
                        GsDuration length, GsInstant end, uint64_t bits) {
    for (int part = 0; part < STOPS; part++) {
        double within = (part + fraction(gs__mix(bits, (uint64_t)part))) / STOPS;
        GsInstant at = gs_add(from, (GsDuration)(within * (double)length));
        if (at < sampling->whole.from || at >= end)
            continue;
        const GsEnding *ending = gs__prober_stop(prober, at);
        if (ending == NULL)
            return;
        double density = even_density(sampling->whole, at) + even_density(sampling->startup, at) +
                         firing_density(sampling, at);
        if (sampling->by_run->len > 0)
            density += run_density(sampling, world_at_sigterm(prober, at));
        gs__fold_sample(prober->fold, ending, at, 1 / density);
    }
}

// Multiples of an irrational number spread more evenly than random ones, and keep time with
// nothing.
static double spread(int64_t turn, double step, uint64_t salt) {
    return fmod((double)turn * step + fraction(gs__mix(salt, 0)), 1);
}

#define GOLDEN 0.6180339887498949

static GsLife plain_episode(GsInstant anchor, uint64_t bits) {
    return gs__episode_life((GsEpisode){anchor, GS_NONE, GS_AS_DRAWN,
                                        (int)(bits % (GS_TOP_LEVEL + 1)),
                                        (int)(bits / (GS_TOP_LEVEL + 1) % GS_VARIATIONS)});
}

static void sample_evenly(const GsSampling *sampling, GsProber *prober, Stretch stretch,
                          int64_t turn) {
    uint64_t bits = gs__mix((uint64_t)stretch.episodes, (uint64_t)turn);
    GsInstant from = stretch.from + stretch.block * (int64_t)(spread(turn, GOLDEN, 0) *
                                                              (double)stretch.block_count);
    gs__prober_begin(prober, plain_episode(from, bits));
    stop_within(sampling, prober, from, stretch.block, stretch.to, bits);
}

static int level_for(const GsPace *pace, double chance) {
    double as_drawn = share_as_drawn(pace);
    if (chance < as_drawn)
        return 0;
    double within = (chance - as_drawn) / (1 - as_drawn) / (1 - TOP_SHARE);
    return MIN(GS_TOP_LEVEL, 1 + (int)(within * (GS_TOP_LEVEL - 1)));
}

static void sample_run(const GsSampling *sampling, GsProber *prober, int64_t number) {
    enum { EARLIEST_ANCHOR = 32 * GS_SECOND };
    int task = g_array_index(sampling->by_run, int, number % sampling->by_run->len);
    int64_t turn = number / sampling->by_run->len;
    const GsTimetable *table = &sampling->tables[task];
    const GsPace *pace = &sampling->paces->tasks[task];
    uint64_t bits = gs__mix(gs__mix(UINT64_MAX, (uint64_t)task), (uint64_t)turn);
    int64_t index = (int64_t)(spread(turn, GOLDEN, (uint64_t)task) * (double)table->count);
    GsInstant due = gs__timetable_due(table, index);
    // An earlier anchor features the same run in another episode, of which a rare task needs many.
    double shift = -fraction(bits) * fmin(EARLIEST_ANCHOR, fmax(0, pace->period / 4 - GS_SECOND));
    if (gs__episode_sets_phase(pace))
        shift = (2 * fraction(bits) - 1) * (double)gs__drift_reach(pace, table->first + index);
    GsEpisode episode = {due + (GsDuration)shift, task, GS_AS_DRAWN,
                         level_for(pace, spread(turn, G_SQRT2, ~(uint64_t)task)),
                         (int)(bits % GS_VARIATIONS)};
    GsFoundRun run;
    gs__prober_begin(prober, gs__episode_life(episode));
    // A run that starts a whole period late takes the place of the next, which has its own chance.
    GsInstant deadline = (GsInstant)fmin((double)due + fmax(pace->period, GS_SECOND),
                                         (double)(sampling->whole.to + sampling->rollout));
    if (gs__prober_find_run(prober, deadline, MOST_EVENTS_TO_FIND, &run) && run.takes > 0)
        stop_within(sampling, prober, run.start - prober->leads.sigterm, run.takes,
                    sampling->whole.to, bits);
}

static void sample_firing(const GsSampling *sampling, GsProber *prober, int64_t number) {
    int task = g_array_index(sampling->by_firing, int, number % sampling->by_firing->len);
    const GsTimetable *table = &sampling->tables[task];
    uint64_t bits = gs__mix(UINT32_MAX, (uint64_t)number);
    double place = spread(number / sampling->by_firing->len, GOLDEN, (uint64_t)task);
    Surroundings around = surroundings_of(sampling, task);
    GsInstant from =
        gs__timetable_due(table, (int64_t)(place * (double)table->count)) - around.before;
    gs__prober_begin(prober, plain_episode(from, bits));
    stop_within(sampling, prober, from, around.before + around.after, sampling->whole.to, bits);
}

void gs__sample_round(const GsSampling *sampling, GsProber *prober, int64_t round) {
    const Stretch stretches[] = {sampling->whole, sampling->startup};
    for (size_t i = 0; i < G_N_ELEMENTS(stretches); i++)
        for (int episode = 0; episode < stretches[i].episodes; episode++)
            sample_evenly(sampling, prober, stretches[i], round * stretches[i].episodes + episode);
    for (int episode = 0; episode < RUN_EPISODES && sampling->by_run->len > 0; episode++)
        sample_run(sampling, prober, round * RUN_EPISODES + episode);
    for (int episode = 0; episode < FIRING_EPISODES && sampling->by_firing->len > 0; episode++)
        sample_firing(sampling, prober, round * FIRING_EPISODES + episode);
}
