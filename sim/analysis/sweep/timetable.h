// When each task's runs are planned to fall due, for those that a stop in a span can meet.
#pragma once

#include "sim/lives/pace.h"

typedef struct {
    const GsPaces *paces;
    int task;
    int root;      // whose runs the table has in place of those that are handed off
    int64_t first; // among all its runs, from 0; for a cron always 0
    int64_t count;
    GArray *firings;        // of a cron, or NULL
    GsInstant listed_until; // GS_FOREVER unless a cron fires too often to list
} GsTimetable;

// One for each task. A cron's has at most so many firings.
GsTimetable *gs__timetables_new(const GsPaces *paces, GsInstant from, GsInstant to,
                                guint most_firings);
void gs__timetables_free(GsTimetable *timetables, size_t task_count);

// Of the table's run with this index, from 0.
GsInstant gs__timetable_due(const GsTimetable *table, int64_t index);
// How many of the table's runs fall due before an instant.
int64_t gs__timetable_before(const GsTimetable *table, GsInstant before);
