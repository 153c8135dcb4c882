#include "sim/model/life.h"

#include <glib.h>

// Where each field of an episode starts. The anchor's seconds come first.
enum { TASK_BIT = 32, EMPHASIS_BIT = 45, LEVEL_BIT = 47, VARIATION_BIT = 54, END_BIT = 61 };

#define DEFAULT_QUANTILE 0.9999

static int64_t field(GsLife life, int from, int to) {
    return life >> from & ((INT64_C(1) << (to - from)) - 1);
}

GsLife gs__episode_life(GsEpisode episode) {
    return GS_FIRST_EPISODE | CLAMP(episode.anchor / GS_SECOND, 0, UINT32_MAX) |
           (int64_t)(episode.task + 1) << TASK_BIT | (int64_t)episode.emphasis << EMPHASIS_BIT |
           (int64_t)episode.level << LEVEL_BIT | (int64_t)episode.variation << VARIATION_BIT;
}

GsEpisode gs__life_episode(GsLife life) {
    return (GsEpisode){
        .anchor = field(life, 0, TASK_BIT) * GS_SECOND,
        .task = (int)field(life, TASK_BIT, EMPHASIS_BIT) - 1,
        .emphasis = (GsEmphasis)field(life, EMPHASIS_BIT, LEVEL_BIT),
        .level = (int)field(life, LEVEL_BIT, VARIATION_BIT),
        .variation = (int)field(life, VARIATION_BIT, END_BIT),
    };
}

double gs_judged_quantile(const GsScenario *scenario) {
    return scenario->stop.quantile > 0 ? scenario->stop.quantile : DEFAULT_QUANTILE;
}

void gs_life_name(GsLife life, char name[GS_LIFE_NAME_SIZE]) {
    if (life == GS_LIFE_MAX)
        g_strlcpy(name, "max", GS_LIFE_NAME_SIZE);
    else if (gs_life_is_episode(life))
        g_snprintf(name, GS_LIFE_NAME_SIZE, "e%" G_GINT64_MODIFIER "x", life - GS_FIRST_EPISODE);
    else
        g_snprintf(name, GS_LIFE_NAME_SIZE, "%" G_GINT64_FORMAT, life);
}

bool gs_life_parse(const char *name, GsLife *life) {
    *life = GS_LIFE_MAX;
    if (name[0] != 'e')
        return g_str_equal(name, "max") ||
               g_ascii_string_to_signed(name, 10, 1, INT32_MAX, life, NULL);
    if (!g_ascii_string_to_signed(name + 1, 16, 0, GS_FIRST_EPISODE - 1, life, NULL))
        return false;
    *life += GS_FIRST_EPISODE;
    return gs__life_episode(*life).emphasis <= GS_CROWDED;
}
