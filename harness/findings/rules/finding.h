// Something that looks wrong. Readers note what only they can see, explain adds the rest, and every
// finding names a row of the table in rules.h.
#pragma once

#include "harness/findings/rules/rules.h"
#include "harness/support/diagnostic.h"

typedef enum {
    SEVERITY_NOTE,
    SEVERITY_DOUBT,   // makes a pass inconclusive, in every command
    SEVERITY_WARNING, // fails explain --strict
    SEVERITY_ERROR,   // likewise, and no other command gives a verdict while it stands
} Severity;

typedef enum {
#define FINDING_KIND(kind, name, severity, reason, fix) FINDING_##kind,
    FINDING_RULES(FINDING_KIND)
#undef FINDING_KIND
        FINDING_KIND_COUNT
} FindingKind;

typedef struct {
    const char *name;
    Severity severity;
    const char *reason;
    const char *fix;
} FindingRule;

const FindingRule *finding_rule(FindingKind kind);
// Only a command that judges raises it, so explain cannot tell whether its waiver is in use.
bool finding_needs_verdict(FindingKind kind);
const char *severity_name(Severity severity);

// It owns its strings, the place's file among them.
typedef struct {
    FindingKind kind;
    char *subject; // the task, bean or property that a waiver can name; may be NULL
    Place place;
    char *message;
    char *fix;     // for this case; NULL for the rule's own
    bool is_note;  // it stands in sources.notes
    char *settled; // the user's reason there, or NULL
} Finding;

// An array that owns Finding pointers.
GPtrArray *findings_new(void);
// The message is a sentence on this case, without a full stop.
Finding *finding_add(GPtrArray *findings, FindingKind kind, const char *subject, Place place,
                     const char *format, ...) G_GNUC_PRINTF(5, 6);
void finding_set_fix(Finding *finding, const char *format, ...) G_GNUC_PRINTF(2, 3);
void findings_copy(GPtrArray *to, const GPtrArray *from);
const char *finding_fix(const Finding *finding);

// Fails with the first finding that is an error. Call it before simulating.
bool findings_require_no_error(const GPtrArray *findings, Diagnostic **error);

// A finding that the scenario accepts.
typedef struct {
    FindingKind kind;
    const char *subject; // a glob; NULL for any
    const char *because;
    Place place;
} Waiver;

// Fails with a "did you mean" for a name that is no rule's.
bool finding_kind_named(const char *name, Place place, FindingKind *kind, Diagnostic **error);
