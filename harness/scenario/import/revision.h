// An existing scenario against its sources.
#pragma once

#include "harness/application/inventory.h"
#include "harness/scenario/import/import.h"

typedef struct {
    const char *path;
    const Node *tree;      // from extends_resolve()
    const char *text;      // the file's, if that is to be brought up to date as well
    ImportOptions options; // what these leave open, the scenario says
    Overrides overrides;   // those that set profiles or properties bear on the reading
    const Datum *earlier;  // an earlier commit's record, for a file that has none; may be NULL
} RevisionRequest;

typedef struct {
    const Inventory *inventory; // what the sources hold
    const Datum *record;
    GPtrArray *changes; // of text: a line for each way in which the scenario has drifted
    GPtrArray *omitted; // of Item: tasks that the user has taken out
    const Node *tree;   // up to date, as is the text
    const char *text;
} Revision;

// The arena owns the result.
bool revise(Arena *arena, RevisionRequest request, Revision *revision, GPtrArray *warnings,
            Diagnostic **error);
// For init --check and --update. No text is given that would not load, or would still have drifted.
bool revise_file(Arena *arena, const char *path, const ImportOptions *options, bool with_text,
                 Revision *revision, GPtrArray *warnings, Diagnostic **error);

// Whether the override can change what the sources are read as.
bool bears_on_sources(const Override *override);
