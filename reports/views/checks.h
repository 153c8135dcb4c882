// Expectations, judged: the verdict, expected beside actual, and how to replay a failure.
#pragma once

#include "reports/views/subject.h"

typedef struct {
    const Subject *subject;
    const GsCheck *items;
    size_t count;
    bool swept;         // each has its own instant and a share
    bool drawn;         // a replay must name the life
    const char *replay; // of one stop; may be NULL
    // What was judged, for its margins; both are NULL for a stop that was observed.
    const GsResult *stop;
    const GsSweep *sweep;

} Checks;

// The subject's doubts and those of the result. Free it with doubts_free().
Doubts *checks_doubts(Checks checks);
Verdict checks_verdict(Checks checks);
bool checks_failed(Checks checks);
// Such as "3 expectations held." Free it with g_free().
char *checks_tally(Checks checks);
// Sets the verdict, whose summary begins with `finding`, adds a JUnit case for each check, and
// lists the failures and the doubts.
void add_checks(Section *section, Checks checks, const char *finding);
// The same without the doubts, for a view that words its own verdict and then calls add_doubts().
void add_check_results(Section *section, Checks checks);
// Puts passed, verdict, checks and the doubts into an entry.
void put_checks(json_t *entry, Checks checks);
