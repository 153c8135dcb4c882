// What became of each piece of work, as the agent saw it. A task with patterns is left to the log.
#pragma once

#include "harness/live/probe/evidence/evidence.h"
#include "harness/live/probe/witness/pairing.h"

typedef struct {
    const Witness *witness;
    const Scenario *scenario;
    const Evidence *evidence;
    Ending ending;
    GPtrArray *methods; // for each task, its array of Seen
} Testimony;

// The witness must have a file. Its arena owns the result.
Testimony *testimony_new(Witness *witness, const Scenario *scenario, const Evidence *evidence,
                         Ending ending);

// Counted from the ready line, and GS_UNSET where the key is missing.
GsInstant testimony_time(const Testimony *testimony, const json_t *object, const char *key);

// Fills in the observed tasks that have no patterns, and the work that the scenario lacks.
void testimony_observe(const Testimony *testimony, Probe *probe);

// The scenario cannot know what was sent to this process. For each task that waits for calls or
// messages: when its call came, GS_FOREVER if none did, or GS_UNSET to go by the scenario.
const GsInstant *testimony_calls(const Testimony *testimony, Probe *probe);

// Whether the agent, and not the log, tells what became of the task.
bool testimony_covers(const Testimony *testimony, int task);

// Whether another task of the same method is predicted to fare worse, and so answers for both.
bool testimony_is_shared(const Testimony *testimony, const GsResult *predicted, int task);
