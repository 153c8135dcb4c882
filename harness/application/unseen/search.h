// What the searches for unseen work share.
#pragma once

#include "harness/application/unseen/unseen.h"

typedef struct {
    Application *application;
    const Project *project;
    Inventory *inventory;
    Sources *sources;
    Arena *arena;
    GHashTable *reported; // each subject with each class that has a doubt about it
    GPtrArray *doubts;    // one for each subject
} Search;

// How a name stands in the code.
typedef enum {
    USE_NONE,
    USE_ANNOTATION,
    USE_SUPERTYPE, // of a class, named or not
    USE_BEAN,      // the type of a @Bean method
    USE_MADE,      // constructed, or called on statically
    USE_CALL,
    USE_CONSTANT,
} UseKind;

typedef struct {
    UseKind kind;
    const Token *name;
    const Declaration *in;
} Use;

Use use_at(const SourceFile *file, const Token *name);
// The name with its package, as it is written or imported; else NULL.
const char *written_origin(const Search *search, const SourceFile *file, const Token *name);
// Whether the code can run, is no task yet, and is its class's first such use for this subject.
bool is_worth_a_doubt(const Search *search, Use use, const char *subject);
// Such as "@JobWorker on Orders.ship" or "the RouteBuilder Routes".
const char *use_text(const Search *search, Use use);

// The doubt about a subject lists its uses after its statement, and points at the first.
void doubt_add(const Search *search, FindingKind kind, const char *subject, const char *statement,
               Place place, const char *use);

void note_libraries(const Search *search);
void note_unknown_libraries(const Search *search);
void note_scanned_packages(const Search *search);
void note_other_sources(const Search *search);
void note_remote_configuration(const Search *search);
void note_signal_handlers(const Search *search);
