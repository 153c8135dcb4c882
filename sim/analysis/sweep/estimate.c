#include "sim/analysis/sweep/estimate.h"

#include <math.h>

#include "sim/analysis/sweep/aims.h"
#include "sim/analysis/sweep/samples.h"

#define Z_95 1.96
// With no case in n trials, 3 / n bounds the chance at 95%.
#define RULE_OF_THREE 3.0

enum {
    // Budgets, in events. The samples' is for the default number of lives, and grows with it.
    AIMING = 3000000,
    SAMPLING = 3000000,
    QUICK_SAMPLING = 150000,
    WINDOW_FINDING = 500000,
    ROUNDS_FOR_A_LIFE = 2,
    MOST_FIRINGS = 2000,
    QUICK_FIRINGS = 40,
    // Rounds are shared out in so many parts, whatever the number of cores.
    PARTS = 8,
};

// Sums over rounds, of a task's time at risk r and the round's whole weight w.
typedef struct {
    double rr;
    double rw;
} Products;

typedef struct {
    int64_t first_round;
    int64_t end_round;
    GsFold *fold;
    Products *products; // for each task, and then for the weight itself
    int64_t work;
    GsStatus status;
} Part;

typedef struct {
    const GsPaces *paces;
    const GsSampling *sampling;
    int64_t max_events;
} Job;

static void sample_part(void *part_, void *job_) {
    Part *part = part_;
    const Job *job = job_;
    GsFold *fold = part->fold;
    int task_count = (int)fold->scenario->task_count;
    g_auto(GsProber) prober = gs__prober_new(job->paces, fold, job->max_events);
    g_autofree double *before = g_new0(double, task_count + 1);
    for (int64_t round = part->first_round; round < part->end_round && prober.status == GS_OK;
         round++) {
        gs__sample_round(job->sampling, &prober, round);
        double weight = fold->sums[gs__total_sum(fold)] - before[task_count];
        for (int task = 0; task <= task_count; task++) {
            double gained = task < task_count
                                ? gs__time_at_risk(fold, fold->sums, task) - before[task]
                                : weight;
            part->products[task].rr += gained * gained;
            part->products[task].rw += gained * weight;
            before[task] += gained;
        }
    }
    part->work = prober.work;
    part->status = prober.status;
}

// Takes the rounds from all's last up to `end` into it.
static void sample_batch(Job *job, Part *all, int64_t end, int workers) {
    size_t task_count = all->fold->scenario->task_count;
    int64_t rounds = end - all->end_round;
    int count = (int)MIN(PARTS, rounds);
    Part parts[PARTS];
    GThreadPool *pool = NULL;
    if (workers > 1 && count > 1)
        pool = g_thread_pool_new(sample_part, job, MIN(workers, count), false, NULL);
    for (int i = 0; i < count; i++) {
        parts[i] = (Part){.first_round = all->end_round + rounds * i / count,
                          .end_round = all->end_round + rounds * (i + 1) / count,
                          .fold = gs__fold_branch(all->fold),
                          .products = g_new0(Products, task_count + 1)};
        if (pool != NULL)
            g_thread_pool_push(pool, &parts[i], NULL);
        else
            sample_part(&parts[i], job);
    }
    if (pool != NULL)
        g_thread_pool_free(pool, false, true);
    for (int i = 0; i < count; i++) {
        gs__fold_merge(all->fold, parts[i].fold, 1, 1);
        for (size_t task = 0; task <= task_count; task++) {
            all->products[task].rr += parts[i].products[task].rr;
            all->products[task].rw += parts[i].products[task].rw;
        }
        all->work += parts[i].work;
        all->status = all->status != GS_OK ? all->status : parts[i].status;
        gs__fold_free(parts[i].fold);
        g_free(parts[i].products);
    }
    all->end_round = end;
}

// Doubling leaves settings of like cost with the same samples, so that their shares compare.
static void sample_within_budget(Job *job, Part *all, const GsSweepOptions *options) {
    double scale = (double)MAX(1, options->lives) / GS_DEFAULT_LIVES;
    double budget =
        fmin(options->quick ? QUICK_SAMPLING : SAMPLING, (double)options->max_events / 4) * scale;
    int64_t most = ROUNDS_FOR_A_LIFE * (int64_t)MAX(1, options->lives);
    do {
        sample_batch(job, all, MIN(most, MAX(2, 2 * all->end_round)), options->workers);
        if (options->progress != NULL) {
            double done = fmax((double)all->work / budget, (double)all->end_round / (double)most);
            options->progress(fmin(1, done), options->progress_context);
        }
    } while (all->status == GS_OK && all->end_round < most && (double)all->work < budget * 0.7);
}

// Rounds are alike and independent, so their spread gives the error of the ratio of two sums.
static double relative_leeway(const Part *all, int task) {
    const GsFold *fold = all->fold;
    double weight = fold->sums[gs__total_sum(fold)];
    double share = gs__time_at_risk(fold, fold->sums, task) / weight;
    double squares = all->products[task].rr - 2 * share * all->products[task].rw +
                     share * share * all->products[fold->scenario->task_count].rr;
    double freedom = (double)all->end_round - 1;
    // Student's t, closely enough.
    double deviations = Z_95 + 2.4 / freedom + 8.3 / pow(freedom, 3);
    return deviations * sqrt(fmax(0, squares) * (freedom + 1) / freedom) / weight;
}

static double scale_to(GsDuration length, double weight) {
    return weight > 0 ? (double)MAX(0, length) / weight : 0;
}

static void estimate_shares(Job *job, const GsSweepOptions *options, GsInstant from, GsFold *fold,
                            GsEstimate *estimate) {
    GsSweepSpan span = fold->span;
    g_autoptr(GsFold) samples = gs__fold_branch(fold);
    g_autofree Products *products = g_new0(Products, fold->scenario->task_count + 1);
    Part all = {.fold = samples, .products = products};
    sample_within_budget(job, &all, options);
    double startup = samples->startup_sums[gs__total_sum(samples)];
    double weight = samples->sums[gs__total_sum(samples)];
    gs__fold_merge(fold, samples, scale_to(span.steady_from - from, startup),
                   scale_to(span.to - MAX(from, span.steady_from), weight - startup));
    for (int task = 0; task < (int)fold->scenario->task_count && weight > 0; task++)
        estimate->leeway[task] = relative_leeway(&all, task) * (double)(span.to - from);
    estimate->unseen =
        RULE_OF_THREE / (double)(all.end_round * GS_EVEN_EPISODES) * (double)(span.to - from);
    estimate->samples = samples->stops;
    estimate->events += all.work;
    estimate->status = all.status;
}

static bool ends_as(GsProber *prober, int task, GsInstant at, GsOutcome outcome) {
    return at < prober->fold->span.to && gs__prober_try(prober, at) &&
           prober->result.tasks[task].outcome == outcome;
}

// From the worst stop on, for as long as later ones end alike. A cut run lacks just that much time.
static GsWindow window_from_worst(GsProber *prober, int task) {
    enum { HALVINGS = 6 };
    GsWorstCase worst = prober->fold->tasks[task].worst;
    GsOutcome outcome = worst.result.outcome;
    GsDuration inside = 0;
    GsDuration outside = MAX(1, -gs_or(worst.result.cause.margin, 0));
    gs__prober_begin(prober, gs_life_is_episode(worst.life)
                                 ? worst.life
                                 : gs__episode_life((GsEpisode){.task = GS_NONE}));
    if (ends_as(prober, task, worst.stop_at + outside - 1, outcome)) {
        GsDuration longest = MAX(GS_MINUTE, prober->paces->tasks[task].longest);
        for (inside = outside - 1;
             inside < longest && ends_as(prober, task, worst.stop_at + outside, outcome);
             outside *= 4)
            inside = outside;
    }
    for (int i = 0; i < HALVINGS && outside - inside > 1; i++) {
        GsDuration middle = (inside + outside) / 2;
        *(ends_as(prober, task, worst.stop_at + middle, outcome) ? &inside : &outside) = middle;
    }
    return (GsWindow){worst.stop_at, worst.stop_at + inside + 1, outcome};
}

// Windows are those of the worst case's life, and of an episode only one is looked for.
static void find_windows(GsProber *prober, int64_t budget) {
    int64_t limit = prober->work + budget;
    for (int task = 0; task < (int)prober->fold->scenario->task_count; task++) {
        GsTaskFold *own = &prober->fold->tasks[task];
        GsWorstCase worst = own->worst;
        gs__timeline_end(&own->timeline);
        own->timeline.windows_cut = true;
        if (gs_life_is_episode(worst.life))
            g_array_set_size(own->timeline.windows, 0);
        if (own->timeline.windows->len > 0 || !gs_outcome_harmful(worst.result.outcome))
            continue;
        GsWindow window = {worst.stop_at, worst.stop_at + 1, worst.result.outcome};
        if (prober->work < limit &&
            (gs_life_is_episode(worst.life) ||
             (double)worst.stop_at * prober->paces->event_rate < (double)budget / 16))
            window = window_from_worst(prober, task);
        g_array_append_val(own->timeline.windows, window);
    }
}

static void try_suspects(GsProber *prober, const GsSweepOptions *options) {
    for (const GsStopPoint *stop = options->suspects;
         stop < options->suspects + options->suspect_count; stop++) {
        if (gs_life_is_episode(stop->life))
            gs__prober_begin(prober, stop->life);
        else if (prober->core.world != NULL && !prober->paces->drawn)
            gs__prober_begin_first_life(prober, stop->stop_at);
        else
            gs__prober_begin(prober, gs__episode_life((GsEpisode){.task = GS_NONE}));
        gs__prober_stop(prober, stop->stop_at);
    }
}

static bool tolerates(const GsScenario *scenario) {
    for (size_t i = 0; i < scenario->expect.task_count; i++)
        if (scenario->expect.tasks[i].tolerate > 0)
            return true;
    return false;
}

GsEstimate gs__estimate(const GsPaces *paces, const GsSweepOptions *options, GsInstant from,
                        GsFold *fold) {
    const GsScenario *scenario = fold->scenario;
    GsEstimate estimate = {.leeway = g_new0(double, scenario->task_count + 1),
                           .unseen = (double)(fold->span.to - from)};
    bool samples = !options->quick || tolerates(scenario);
    GsTimetable *tables = gs__timetables_new(paces, fold->span.from, fold->span.to,
                                             samples ? MOST_FIRINGS : QUICK_FIRINGS);
    g_auto(GsProber) prober = gs__prober_new(paces, fold, options->max_events);
    if (options->quick)
        gs__aim_quickly(&prober, tables);
    else
        gs__aim_thoroughly(&prober, tables, MIN(AIMING, options->max_events / 4));
    try_suspects(&prober, options);
    if (prober.status == GS_OK && samples) {
        g_autoptr(GsSampling) sampling = gs__sampling_new(paces, tables, fold->span, from);
        estimate_shares(&(Job){paces, sampling, options->max_events}, options, from, fold,
                        &estimate);
    }
    find_windows(&prober, options->quick ? 0 : WINDOW_FINDING);
    gs__timetables_free(tables, scenario->task_count);
    estimate.events += prober.work;
    estimate.status = estimate.status != GS_OK ? estimate.status : prober.status;
    return estimate;
}
