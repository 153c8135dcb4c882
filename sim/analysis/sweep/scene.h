// What a stop finds: which work is there, and when its events are due.
#pragma once

#include "sim/lives/pace.h"

enum { GS_MOST_PENDING = 14, GS_MOST_KEY_WORDS = 64 };

// The times that a course is told in. Those of the other pending events follow, in their order.
// A shutdown cancels crons at another point than fixed rates and delays.
enum { GS_BASE_STOP, GS_BASE_NEXT_CRON, GS_BASE_NEXT_INTERVAL, GS_FIRST_PENDING_BASE };
enum { GS_MOST_BASES = GS_FIRST_PENDING_BASE + GS_MOST_PENDING };

typedef struct {
    uint64_t hash;
    size_t length;
    uint64_t words[GS_MOST_KEY_WORDS];
} GsWorkFound;

typedef struct {
    GsInstant times[GS_MOST_BASES];
    GsEvent pending[GS_MOST_PENDING]; // all but the periodic firings
    size_t pending_count;
    GsWorkFound work;
    bool *is_intricate; // for each task: a stop looks at more of it than its events' times
    bool has_intricate;
    int8_t *firing_bases; // GS_NONE, and then one for each task
} GsScene;

GsScene gs__scene_new(const GsBlueprint *blueprint);
void gs__scene_clear(GsScene *scene);

// False if there is too much work to describe. The world has taken every event up to and at `at`.
bool gs__scene_read(GsScene *scene, const GsWorld *steady, const GsPaces *paces, GsInstant at);

// GS_NONE for an event that is no periodic firing.
static inline int gs__firing_base(const GsScene *scene, GsEvent event) {
    int entry = (gs__timer_entry(event).task + 1) * (gs__event_kind(event) == GS_EVENT_DUE);
    return scene->firing_bases[entry];
}
