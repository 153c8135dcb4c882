// A scenario file, with what it extends and the overrides applied, as a validated model and what
// the commands need to know besides.
#pragma once

#include "harness/application/config/config.h"
#include "harness/deployment/manifests.h"
#include "harness/findings/rules/finding.h"
#include "harness/support/document/node.h"
#include "sim/gracesim.h"

typedef struct {
    const char *key;
    const char *value; // as --set takes it
    const Node *node;  // the value where a file wrote it; NULL from the command line
} Override;

typedef struct {
    const Override *items;
    size_t count;
} Overrides;

typedef struct {
    const char *name;
    Overrides set;
} Variant;

typedef struct {
    GsScenario model;
    const char *path;
    const Node *tree; // merged and overridden; each node knows where it was written
    bool history;
    const Variant *variants;
    size_t variant_count;
    GPtrArray *warnings;      // of Diagnostic, for the command to print
    const Place *task_places; // one for each of the model's tasks
    const Place *bean_places; // likewise; NOWHERE for an unlisted pool of Boot's
    GsIndexes unknown_tasks;  // those that can run and have a `takes: unknown`
    const Config *config;
    const Deployment *deployment; // NULL without platform.from
    GPtrArray *findings;          // of Finding: what only the readers can see
    GPtrArray *notes;             // of Finding: sources.notes
    const Waiver *waivers;
    size_t waiver_count;
    Arena *arena; // owns all of the above
} Scenario;

// Whether init wrote it, from sources or from a running application.
bool scenario_is_imported(const Scenario *scenario);
// Where the task or bean of that name is in the sources; NOWHERE if the scenario does not say.
Place scenario_source_of(const Scenario *scenario, const char *name);
