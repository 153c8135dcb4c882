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

// Splits KEY=VALUE; the arena owns the parts.
bool override_parse(Arena *arena, const char *text, Override *override, Diagnostic **error);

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

Scenario *scenario_load(const char *path, Overrides overrides, Diagnostic **error);
// The same for text that stands in for the file at path, which need not exist.
Scenario *scenario_parse(const char *path, const char *text, size_t length, Overrides overrides,
                         Diagnostic **error);
// The same for a tree from extends_resolve(), which must outlive the result.
Scenario *scenario_of_tree(const char *path, const Node *tree, Overrides overrides,
                           Diagnostic **error);
// The base with further overrides, such as a variant's, and no variants of its own. It holds
// only the warnings that are new, and must be freed before the base.
Scenario *scenario_vary(const Scenario *base, Overrides overrides, Diagnostic **error);

void scenario_free(Scenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scenario, scenario_free)

// Fails where a chart or overlay could not be rendered, which only init can live with.
bool scenario_require_deployment(const Scenario *scenario, Diagnostic **error);
// Fails on what explain can live with and a verdict cannot: an unknown duration, or a finding that
// is an error. Call it before simulating.
bool scenario_require_durations(const Scenario *scenario, Diagnostic **error);

// Whether init wrote it, from sources or from a running application.
bool scenario_is_imported(const Scenario *scenario);
// Where the task or bean of that name is in the sources; NOWHERE if the scenario does not say.
Place scenario_source_of(const Scenario *scenario, const char *name);

// A JSON Schema of the format, from the reader's own tables.
struct json_t *scenario_schema(void);
