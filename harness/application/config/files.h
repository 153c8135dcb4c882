// The application's files, found and ordered as Boot does it: once before the profiles are known,
// and once more after. Documents form a tree in which an import beats its importer.
#pragma once

#include "harness/application/config/locations.h"

#define IMPORT_KEY "spring.config.import"
// Joins the locations of an import without a name, whose paths may hold semicolons.
#define HOST_SEPARATOR "\n"

// Where the reading of files changed between releases.
typedef struct {
    bool config_data;                     // imports, groups, "#---" and spring.config.activate
    bool old_profiles_key;                // spring.profiles gates a document
    bool gated_documents_choose_profiles; // whether they are active or not
} Dialect;

typedef struct Document Document;
struct Document {
    Source *source;         // NULL for one that only stands for a list of locations
    const ConfigFile *file; // likewise
    GPtrArray *imports;     // of Entry
    GPtrArray *on_profile;  // of Entry
    bool on_this_platform;
    bool active;
    bool is_profile_file;   // and not yet lifted above its importer's own profile files
    GPtrArray *children[2]; // by Pass, strongest first; NULL until that pass has loaded them
};

typedef enum { BEFORE_PROFILES, WITH_PROFILES } Pass;

typedef struct {
    Config *config;
    Dialect dialect;
    Locator locator;
    guint outside_count; // how many of the config's sources are stronger than any file
    Document root;
    GHashTable *loaded; // of real paths
    guint document_count;
    GPtrArray *findings;
    Diagnostic **error;
} FileLoader;

// Leaves the active documents at the end of the config's sources.
bool files_load(FileLoader *loader, Pass pass);

// Puts the documents there, those that are not active too if asked.
void files_update_sources(FileLoader *loader, bool with_inactive);

// Every document with a source, strongest first.
void documents_in_order(Document *document, GPtrArray *ordered);
