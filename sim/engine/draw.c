#include "sim/engine/draw.h"

#include <glib.h>
#include <math.h>

#include "sim/model/result.h"

// The standard normal distribution's 99th percentile.
#define Z_99 2.3263478740408408

// SplitMix64's output function. GRand keeps state, and is far too slow to seed for each draw.
static uint64_t mix(uint64_t state, uint64_t value) {
    uint64_t bits = state + (value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

uint64_t gs__stream(uint64_t seed, const char *task_name) {
    uint64_t stream = mix(0, seed);
    for (const char *letter = task_name; *letter != '\0'; letter++)
        stream = mix(stream, (unsigned char)*letter);
    return stream;
}

// Strictly between 0 and 1.
static double unit(uint64_t bits) { return ((double)(bits >> 12) + 0.5) * 0x1p-52; }

static GsDuration log_normal(const GsTakes *takes, uint64_t bits) {
    if (takes->low <= 0)
        return 0;
    double normal = sqrt(-2 * log(unit(bits))) * cos(2 * G_PI * unit(mix(bits, 0)));
    double sigma = log((double)takes->high / (double)takes->low) / Z_99;
    return llround(fmin((double)takes->low * exp(sigma * normal), (double)(GS_FOREVER >> 1)));
}

static GsDuration pick(const GsTakes *takes, uint64_t bits, bool longest, int64_t run) {
    GsDuration most = 0;
    switch (takes->kind) {
    case GS_TAKES_FIXED:
        return takes->low;
    case GS_TAKES_UNIFORM:
        return longest ? takes->high
                       : takes->low + (GsDuration)(bits % (uint64_t)(takes->high - takes->low + 1));
    case GS_TAKES_LOG_NORMAL:
        return log_normal(takes, bits);
    case GS_TAKES_SAMPLES:
        if (!longest)
            return pick(&takes->items[bits % takes->item_count], mix(bits, 0), false, run);
        for (size_t i = 0; i < takes->item_count; i++) {
            GsDuration sample = pick(&takes->items[i], bits, true, run);
            most = MAX(most, sample);
        }
        return most;
    case GS_TAKES_BY_RUN:
        return pick(&takes->items[MIN((size_t)run, takes->item_count) - 1], bits, longest, run);
    case GS_TAKES_UNKNOWN:
        break;
    }
    g_assert_not_reached();
}

GsDuration gs__draw(const GsTakes *takes, uint64_t stream, int life, int64_t run, size_t step) {
    uint64_t bits = mix(mix(mix(stream, (uint64_t)life), (uint64_t)run), step);
    return pick(takes, bits, life == GS_LIFE_MAX, run);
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
