// The runs and the timeline of one stop. A world without a journal, as in a sweep, records neither.
#pragma once

#include "sim/engine/world.h"

typedef struct GsJournal GsJournal;

// With history it also lists the runs that end before the stop.
GsJournal *gs__journal_new(const GsBlueprint *blueprint, bool history);
void gs__journal_free(GsJournal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(GsJournal, gs__journal_free)

// Moves the runs and the timeline into the result. Spans still open were cut at its exit_at.
void gs__journal_deliver(GsJournal *journal, GsResult *result);

void gs__journal_run(GsWorld *world, GsRun run, int64_t order);
// What the platform did, from now on for a while.
void gs__journal_mark(GsWorld *world, GsSpanKind kind, GsDuration lasts, GsWaitLimit bound);
// A step of the plan. Ending one that has ended changes nothing.
void gs__journal_begin(GsWorld *world, int step_index, int hook_bean);
void gs__journal_end(GsWorld *world, int step, bool gave_up);
// Adds to the step that is being taken, if one is.
void gs__journal_count(GsWorld *world, int dropped, int interrupted);
