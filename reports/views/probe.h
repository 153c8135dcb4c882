// A real stop beside the predicted one.
#pragma once

#include "reports/views/checks.h"

// Of Spring's own shutdown messages.
typedef struct {
    const char *name; // in JSON
    const char *meaning;
    bool is_timeout;
} MessageKind;

typedef struct {
    const MessageKind *kind;
    GsInstant predicted; // either may be GS_UNSET
    GsInstant observed;
    char *text; // as logged, or NULL
} ProbeMessage;

// An array that owns its messages' texts.
GArray *probe_messages_new(void);

// Work that the agent saw in the stop, and that the scenario lacks.
typedef struct {
    char *name;
    GsOutcome outcome;
    GsInstant end; // GS_UNSET for work that never began
} ProbeStranger;

// Both times are GS_UNSET for a step that this side does not have.
typedef struct {
    GsInstant from;
    GsInstant to;
    bool gave_up;
} ProbeSpan;

// A step of the shutdown that took time.
typedef struct {
    char *what;
    ProbeSpan predicted;
    ProbeSpan observed;
    char *waited_for; // the real work that held it up; may be empty
} ProbeStep;

typedef struct {
    GsResult predicted;
    // Whatever was not seen is GS_UNSET or GS_UNKNOWN; an exit code, GS_NONE. It has no timeline.
    GsResult observed;
    GArray *messages;       // of ProbeMessage
    GPtrArray *differences; // of phrases
    GPtrArray *notes;       // of sentences, on what was assumed or could not be compared
    GsDuration tolerance;
    int64_t clock; // at time 0, where the prediction depends on it; else GS_UNSET

    bool has_agent;         // without it, the rest is empty
    GArray *strangers;      // of ProbeStranger
    GArray *steps;          // of ProbeStep
    GPtrArray *blind_spots; // of phrases, on what the agent missed
} Probe;

Probe *probe_new(GsDuration tolerance);
void probe_free(Probe *probe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Probe, probe_free)

// Both copy the texts.
void probe_add_stranger(Probe *probe, ProbeStranger stranger);
void probe_add_step(Probe *probe, ProbeStep step);

// Adds a section and an entry under "scenarios" for each, and the spread if there are several.
void report_probes(Report *report, const Subject *subject, const GPtrArray *probes);

// The parts, for report_probes().
// Free it with doubts_free().
Doubts *probe_doubts(const Subject *subject, const Probe *probe);
Verdict probe_verdict(const Subject *subject, const Probe *probe);
Checks probe_checks(const Subject *subject, const Probe *probe);
json_t *probe_json(const Subject *subject, const Probe *probe);
void report_spread(Report *report, const Subject *subject, const GPtrArray *probes);
// From the beginning of the stop; GS_UNSET if unknown.
GsDuration after_stop(const GsResult *result, GsInstant at);
