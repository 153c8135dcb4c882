// How a scenario differs from what its sources say now. Only what init reads from the sources is
// compared: durations, costs, call rates and tasks without a `source` are the user's. A line that
// has moved is no drift, though an update follows it.
#pragma once

#include "harness/scenario/import/draft.h"
#include "harness/scenario/import/editor.h"

// Adds a line to `changes`, which owns it, for each difference in the tree, and gives the editor
// what would mend it.
void find_drift(const Draft *draft, const Node *tree, Editor *editor, GPtrArray *changes);

// For the parts of find_drift().
typedef struct {
    const Draft *draft;
    Arena *arena;
    const Node *tree;
    Editor *editor;
    GPtrArray *changes;
} Comparison;

void follow_expectations(const Comparison *comparison);
