// sources.read holds what the sources gave. Where recordings gave something else, it also holds
// that under "seen ENTRY", and "absent ENTRY" for what they showed not to exist.
#pragma once

#include "harness/scenario/import/record.h"

#define RECORD_SEEN "seen"
#define RECORD_SEEN_PROPERTIES RECORD_SEEN " " RECORD_PROPERTIES
#define RECORD_ABSENT "absent"
// What the configuration's files had for each property that a recording overruled.
#define RECORD_OVERRULED "overruled"

// From a record of the draft's inventory, which has the recordings in it.
Datum *record_split(const Draft *draft, const Datum *combined);
// The other way round: the record as the last recordings left it. NULL for NULL.
const Datum *record_joined(Arena *arena, const Datum *record);
// Adds what `old` has of recordings and the new record lacks, while its entry is still there.
void record_keep_seen(Datum *record, const Datum *old);

// Adds the prints of those properties, to the ones that it has.
void record_properties_seen(const Draft *draft, const Scenario *settings, const GPtrArray *entries,
                            Datum *record);
const Datum *print_in_files(const Draft *draft, const Scenario *settings, const char *property);
