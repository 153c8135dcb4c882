#include "sim/analysis/sweep/known_stops.h"

#include <string.h>

#include "sim/analysis/sweep/course.h"
#include "sim/engine/life.h"

enum {
    MOST_COURSES = 100000,
    MOST_COURSES_FOR_ONE_WORK = 16,
    // What these cost, in events.
    RECORDING_COST = 24,
    RECALL_COST = 2,
};

struct GsKnownStops {
    const GsPaces *paces;
    GHashTable *courses; // from a GsWorkFound to the first of its courses
    size_t course_count;
    GsScene scene;
};

// A pool that can refuse or hold back work decides by times that a course does not follow.
static bool takes_all_work(const GsPoolSpec *pool) {
    return !pool->used || pool->kind == GS_POOL_TIMER || pool->max_size == GS_FOREVER ||
           (pool->kind == GS_POOL_QUEUE && pool->capacity >= INT32_MAX);
}

static guint hash_work(const void *work) {
    return (guint)(((const GsWorkFound *)work)->hash >> 32);
}

static gboolean same_work(const void *a, const void *b) {
    const GsWorkFound *first = a;
    const GsWorkFound *second = b;
    return first->length == second->length &&
           memcmp(first->words, second->words, first->length * sizeof(uint64_t)) == 0;
}

static void free_courses(void *first) {
    for (GsCourse *course = first, *next = NULL; course != NULL; course = next) {
        next = course->next;
        gs__course_free(course);
    }
}

GsKnownStops *gs__known_stops_new(const GsPaces *paces, const GsFold *fold) {
    const GsBlueprint *blueprint = paces->blueprint;
    bool possible = blueprint->poller_count == 0;
    for (int pool = 0; pool < blueprint->pool_count; pool++)
        possible &= takes_all_work(&blueprint->pools[pool]);
    // These two look at the whole life before the stop.
    for (size_t i = 0; i < fold->check_count; i++)
        possible &=
            fold->checks[i].kind != GS_CHECK_LATE && fold->checks[i].kind != GS_CHECK_OVERLAP;
    if (!possible)
        return NULL;
    GsKnownStops *known = g_new0(GsKnownStops, 1);
    known->paces = paces;
    known->scene = gs__scene_new(blueprint);
    known->courses = g_hash_table_new_full(hash_work, same_work, g_free, free_courses);
    return known;
}

void gs__known_stops_free(GsKnownStops *known) {
    g_hash_table_unref(known->courses);
    gs__scene_clear(&known->scene);
    g_free(known);
}

// For how many stop instants, from the scene's on, the course's conditions hold.
static GsDuration holds_for(const GsCourse *course, const GsScene *scene) {
    GsDuration length = GS_FOREVER;
    for (const GsCondition *condition = course->conditions;
         condition < course->conditions + course->condition_count; condition++) {
        GsDuration spare =
            scene->times[condition->later] - scene->times[condition->earlier] - condition->gap;
        if (spare < 0)
            return 0;
        if (condition->earlier == GS_BASE_STOP)
            length = MIN(length, spare + 1);
    }
    return length;
}

// A new worst case is simulated, for its cause.
static bool sets_a_record(const GsCourse *course, const GsScene *scene, const GsFold *fold) {
    for (size_t i = 0; i < course->ending.affected_count; i++)
        if (gs__fold_is_worse(fold, course->ending.affected[i],
                              gs__difference_in(scene, course->margins[i])))
            return true;
    return gs__difference_in(scene, course->length) > fold->longest_stop;
}

static GsDuration simulate(GsPieces *pieces, GsWorld *steady, GsInstant at, GsInstant end) {
    GsDuration length = gs__piece_stop(pieces, steady, at, (GsStopWatcher){0});
    length = MIN(length, end - at);
    if (length > 0)
        gs__piece_fold(pieces, steady, length);
    return length;
}

static GsDuration learn(GsKnownStops *known, GsCourse *last, GsPieces *pieces, GsWorld *steady,
                        GsInstant end) {
    const GsWorkFound *work = &known->scene.work;
    GsCourse *course = NULL;
    GsDuration length = gs__course_record(&known->scene, pieces, steady, end, &course);
    // Its conditions are cautious, and can shut out the very stop that they came from.
    if (course != NULL && holds_for(course, &known->scene) == 0)
        g_clear_pointer(&course, gs__course_free);
    if (course == NULL)
        return length;
    steady->jvm.events += RECORDING_COST;
    known->course_count++;
    if (last != NULL) {
        last->next = course;
    } else {
        size_t size = offsetof(GsWorkFound, words) + work->length * sizeof(uint64_t);
        g_hash_table_insert(known->courses, g_memdup2(work, size), course);
    }
    return length;
}

GsDuration gs__known_stops_sweep(GsKnownStops *known, GsPieces *pieces, GsWorld *steady,
                                 GsInstant at, GsInstant end) {
    GsScene *scene = &known->scene;
    // Within a millisecond the work's events come before the platform's, so they can be taken
    // first.
    if (gs__life_advance(steady, at + 1) != GS_OK)
        return 0;
    steady->jvm.events += RECALL_COST + (int64_t)steady->clock.count / 64;
    if (!gs__scene_read(scene, steady, known->paces, at))
        return simulate(pieces, steady, at, end);
    GsCourse *last = NULL;
    int tried = 0;
    for (GsCourse *course = g_hash_table_lookup(known->courses, &scene->work); course != NULL;
         last = course, course = course->next, tried++) {
        GsDuration length = holds_for(course, scene);
        if (length == 0)
            continue;
        if (sets_a_record(course, scene, pieces->fold))
            return simulate(pieces, steady, at, end);
        length = MIN(length, MIN(end, gs__clock_next(&steady->clock)) - at);
        gs__fold_piece(pieces->fold, &course->ending, at, length);
        return length;
    }
    bool has_room = tried < MOST_COURSES_FOR_ONE_WORK && known->course_count < MOST_COURSES;
    return has_room ? learn(known, last, pieces, steady, end) : simulate(pieces, steady, at, end);
}
