// The scenario that a result is about, and what every view says of it.
#pragma once

#include "reports/views/doubt_list.h"
#include "reports/views/words.h"

typedef struct {
    const GsScenario *scenario;
    const char *file;
    const char *variant; // may be NULL
    // The file and every option that shaped the scenario, quoted for a shell.
    const char *arguments;
    const Doubts *doubts; // those that need no result; may be NULL
    bool must_assert;     // having no expectation is a doubt
} Subject;

// The scenario's name, with the variant's. Free it with g_free().
char *subject_title(const Subject *subject);
// "Boot 3.5.16 (Framework 6.2.19), kubernetes, grace 30s". Free it with g_free().
char *subject_setup(const Subject *subject);

// Opens a section with the title, the set-up followed by `when` (may be NULL) and the description.
Section *subject_section(Report *report, const Subject *subject, const char *when);
// A new object with name, variant, boot, framework, platform and doubts.
json_t *subject_json(const Subject *subject);

// The `run` command for that stop; life is GS_NONE where it need not be named. Free with g_free().
char *replay_command(const Subject *subject, GsInstant stop_at, GsLife life);
