// Loads a scenario file.
#pragma once

#include "harness/scenario/sections/loaded.h"

// Splits KEY=VALUE; the arena owns the parts.
bool override_parse(Arena *arena, const char *text, Override *override, Diagnostic **error);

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

// Whether a task's takes-from tells of too few runs, or of a mean.
bool is_typical_duration(const char *origin);

// A JSON Schema of the format, from the reader's own tables.
struct json_t *scenario_schema(void);
