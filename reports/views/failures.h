// One judged expectation in words, and the list of those that failed.
#pragma once

#include "reports/views/checks.h"

typedef struct {
    char *name;
    char *expected;
    char *actual;
    char *replay; // NULL unless it failed at some instant
} Wording;

Wording word_check(Checks checks, const GsCheck *check);
void wording_clear(Wording *wording);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wording, wording_clear)

// It held only because its failures are rare enough.
bool is_tolerated(Checks checks, const GsCheck *check);
// A real process gave no evidence either way.
bool is_unjudged(Checks checks, const GsCheck *check);
bool has_failed(Checks checks, const GsCheck *check);

// Adds a JUnit case for each check, and lists the failures; many that are alike are one entry.
void add_failures(Section *section, Checks checks);
