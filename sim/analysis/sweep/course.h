// The course that a stop takes, in terms that hold for other stops too.
#pragma once

#include "sim/analysis/sweep/pieces.h"
#include "sim/analysis/sweep/scene.h"

// times[later] - times[earlier] is at least the gap.
typedef struct {
    int earlier;
    int later;
    GsDuration gap;
} GsCondition;

// A duration that is times[plus] - times[minus] + constant.
typedef struct {
    int plus;
    int minus;
    GsDuration constant; // GS_UNSET where there is no such duration
} GsDifference;

typedef struct GsCourse {
    struct GsCourse *next; // for the same work
    GsCondition *conditions;
    size_t condition_count;
    GsEnding ending;
    GsDifference *margins; // for each affected task
    GsDifference length;   // of the stop
} GsCourse;

// Simulates the stop and adds it to the fold, up to `end`. Returns the piece's length. *course is
// NULL if something happened that a course cannot tell.
GsDuration gs__course_record(const GsScene *scene, GsPieces *pieces, GsWorld *steady, GsInstant end,
                             GsCourse **course);
void gs__course_free(GsCourse *course);

static inline GsDuration gs__difference_in(const GsScene *scene, GsDifference difference) {
    return difference.constant == GS_UNSET
               ? GS_UNSET
               : scene->times[difference.plus] - scene->times[difference.minus] +
                     difference.constant;
}
