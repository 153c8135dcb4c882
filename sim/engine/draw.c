#include "sim/engine/draw.h"

#include <glib.h>
#include <math.h>

#include "sim/model/result.h"

// The standard normal distribution's 99th percentile.
#define Z_99 2.3263478740408408

// SplitMix64's output function. GRand keeps state, and is far too slow to seed for each draw.
uint64_t gs__mix(uint64_t state, uint64_t value) {
    uint64_t bits = state + (value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

uint64_t gs__stream(uint64_t seed, const char *task_name) {
    uint64_t stream = gs__mix(0, seed);
    for (const char *letter = task_name; *letter != '\0'; letter++)
        stream = gs__mix(stream, (unsigned char)*letter);
    return stream;
}

// Strictly between 0 and 1.
static double unit(uint64_t bits) { return ((double)(bits >> 12) + 0.5) * 0x1p-52; }

static double score_of(uint64_t bits) {
    return sqrt(-2 * log(unit(bits))) * cos(2 * G_PI * unit(gs__mix(bits, 0)));
}

double gs__log_normal_sigma(const GsTakes *takes) {
    return takes->low > 0 ? log((double)takes->high / (double)takes->low) / Z_99 : 0;
}

GsDuration gs__log_normal_at(const GsTakes *takes, double score) {
    double duration = (double)takes->low * exp(gs__log_normal_sigma(takes) * score);
    return llround(fmin(duration, (double)(GS_FOREVER >> 1)));
}

double gs__normal_score(double quantile) {
    enum { HALVINGS = 48 };
    double low = -10;
    double high = 10;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(erfc(middle / G_SQRT2) / 2 > 1 - quantile ? &low : &high) = middle;
    }
    return high;
}

double gs__tail_begins(double top_score) { return fmin(1.5, top_score - 1); }

// The scores that a draw is kept between, and whether a bounded one is at its maximum.
typedef struct {
    double least;
    double most;
    bool longest;
} Bias;

static GsDuration pick(const GsTakes *takes, uint64_t bits, Bias bias, int64_t run) {
    GsDuration most = 0;
    switch (takes->kind) {
    case GS_TAKES_FIXED:
        return takes->low;
    case GS_TAKES_UNIFORM:
        return bias.longest
                   ? takes->high
                   : takes->low + (GsDuration)(bits % (uint64_t)(takes->high - takes->low + 1));
    case GS_TAKES_LOG_NORMAL:
        return gs__log_normal_at(takes, fmax(bias.least, fmin(score_of(bits), bias.most)));
    case GS_TAKES_SAMPLES:
        if (!bias.longest)
            return pick(&takes->items[bits % takes->item_count], gs__mix(bits, 0), bias, run);
        for (size_t i = 0; i < takes->item_count; i++) {
            GsDuration sample = pick(&takes->items[i], bits, bias, run);
            most = MAX(most, sample);
        }
        return most;
    case GS_TAKES_BY_RUN:
        return pick(&takes->items[MIN((size_t)run, takes->item_count) - 1], bits, bias, run);
    case GS_TAKES_UNKNOWN:
        break;
    }
    g_assert_not_reached();
}

static uint64_t bits_of(uint64_t stream, uint64_t life, int64_t run, size_t step) {
    return gs__mix(gs__mix(gs__mix(stream, life), (uint64_t)run), step);
}

GsDuration gs__draw(const GsTakes *takes, uint64_t stream, GsLife life, int64_t run, size_t step) {
    Bias bias = {-INFINITY, INFINITY, life == GS_LIFE_MAX};
    return pick(takes, bits_of(stream, (uint64_t)life, run, step), bias, run);
}

static Bias bias_of(const GsDraws *draws, GsDrawn drawn) {
    double top = draws->top_score;
    bool featured = drawn.task == draws->task && drawn.run == draws->run;
    if (featured && draws->emphasis != GS_AS_DRAWN)
        return (Bias){top, top, true};
    if (featured && draws->level > 0 && (int)drawn.step == draws->tail_step) {
        double begins = gs__tail_begins(top);
        double score =
            fmin(top, begins + (top - begins) * (draws->level - 0.5) / (GS_TOP_LEVEL - 1));
        return (Bias){score, score, false};
    }
    int pool = drawn.route->pools[drawn.route->last_hop];
    return (Bias){-INFINITY, top, pool != GS_NONE && pool == draws->crowded_pool};
}

GsDuration gs__draw_in_episode(const GsDraws *draws, const GsTakes *takes, GsDrawn drawn) {
    return pick(takes, bits_of(drawn.route->name_stream, draws->key, drawn.run, drawn.step),
                bias_of(draws, drawn), drawn.run);
}

double gs__score_in_episode(const GsDraws *draws, GsDrawn drawn) {
    Bias bias = bias_of(draws, drawn);
    double score = score_of(bits_of(drawn.route->name_stream, draws->key, drawn.run, drawn.step));
    return fmax(bias.least, fmin(score, bias.most));
}

GsDraws gs__draws_of_pod(GsDraws draws, int pod) {
    draws.key = gs__mix(draws.key, (uint64_t)pod);
    return draws;
}

static bool is_drawn(const GsTakes *takes) {
    if (takes->kind != GS_TAKES_BY_RUN)
        return takes->kind != GS_TAKES_FIXED;
    for (size_t i = 0; i < takes->item_count; i++)
        if (is_drawn(&takes->items[i]))
            return true;
    return false;
}

bool gs__has_draws(const GsScenario *scenario) {
    for (size_t i = 0; i < scenario->task_count; i++) {
        const GsTask *task = &scenario->tasks[i];
        for (size_t step = 0; step < task->step_count && task->trigger != GS_SWITCHED_OFF; step++)
            if (is_drawn(&task->steps[step].takes))
                return true;
    }
    return false;
}
