// One property source, such as a document in a file or the environment, and the stack of them that
// a Config is. Only harness/application/config and explain's checks look inside.
#pragma once

#include "harness/application/config/config.h"

typedef enum {
    SOURCE_PLAIN,
    SOURCE_ENVIRONMENT, // names are those of variables
    SOURCE_SCENARIO,    // the last entry for a property wins, however it is spelt
} SourceKind;

typedef struct {
    SourceKind kind;
    GPtrArray *entries; // in order, the overridden ones too
    GHashTable *by_name;
    GHashTable *by_uniform_name;
} Source;

struct Config {
    Arena *arena;
    ConfigRequest request;
    GPtrArray *sources; // strongest first
    Source *defaults;   // the last of them
    const char *const *profiles;
    const Entry *time_zone;
};

Source *source_new(Arena *arena, SourceKind kind);
// The arena must own, or outlive, the entry's strings.
void source_put(Arena *arena, Source *source, Entry entry);
void source_unset(Source *source, const char *name);

// By any relaxed form of the name.
const Entry *source_find(const Source *source, const char *name);
// The entry that holds the list, or else its first item.
const Entry *source_find_list(const Source *source, const char *name);
// Whether the entry's name is a form of this canonical one.
bool entry_is_named(const Source *source, const Entry *entry, const char *name);

// Like config_value(), but a placeholder without a value stays as it is.
const char *config_value_so_far(const Config *config, const Entry *entry, Diagnostic **error);

// Adds an Entry for each item of a list, written with commas or with indexes, placeholders
// resolved.
bool source_list(const Config *config, const Source *source, const char *name, GPtrArray *items,
                 Diagnostic **error);
// The same from the strongest source that has the list: lists never merge.
bool config_list(const Config *config, const char *name, GPtrArray *items, Diagnostic **error);

// Whether the text still holds a @token@ that the build replaces.
bool has_build_token(const char *text);
// That, or a placeholder.
bool is_filled_in_later(const char *text);
