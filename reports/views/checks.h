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
} Checks;

Verdict checks_verdict(Checks checks);
// Sets the verdict, whose summary begins with `finding`, and adds a JUnit case for each check.
void add_checks(Section *section, Checks checks, const char *finding);
// Puts passed, verdict and checks into an entry.
void put_checks(json_t *entry, Checks checks);
