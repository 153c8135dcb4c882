// A scenario before it is text: the inventory, and the settings that stand above it.
#pragma once

#include "harness/application/deployments/choice.h"
#include "harness/scenario/import/yaml.h"
#include "harness/scenario/scenario.h"

typedef struct {
    Arena *arena;
    Inventory *inventory;
    Inventory *as_read;     // the same without the lives; NULL if there are none
    GPtrArray *lives;       // of Life, the oldest first
    const Project *project; // NULL with an actuator's reply or recordings alone
    const char *path;       // of the scenario
    const char *base;       // the folder from which its paths start; NULL for absolute ones
    const char *name;
    const char *boot;
    GsVersion release;          // the same, parsed
    Version built_with;         // what the build files say
    GPtrArray *config;          // of absolute paths
    GPtrArray *profiles;        // may be NULL, as may the rest
    GPtrArray *assumed;         // of Entry, from assumed_properties()
    GPtrArray *seen_properties; // of Entry, from the lives
    const char *actuator;
    const char *application;
    PlatformFiles platform;
    bool platform_found;      // by init, and not given
    GPtrArray *setting_notes; // of Note: those about the platform and the assumed properties
    const Scenario *settings; // the above, loaded
} Draft;

// Sets `assumed` and `settings`, or leaves both as they were.
bool draft_load_settings(Draft *draft, Diagnostic **error);
// An Entry with Boot's default for each property that the model reads and the files leave open.
GPtrArray *assumed_properties(const Draft *draft);
// The whole text. A task or bean that the scenario's reader refuses is left out, with a note.
char *draft_write(const Draft *draft, GPtrArray *warnings, Diagnostic **error);
// Leaves those out alone, whatever the platform and the configuration are.
bool draft_leave_out_refused(const Draft *draft, Diagnostic **error);

// How long a preStop hook takes may still be an open question, which is not init's to answer.
Overrides without_pre_stop(void);

// The parts of the text, for a scenario that is being updated too. Blocks have no indentation of
// their own, and each of their lines ends with a line break.
const char *path_text(const Draft *draft, const char *path);
Datum *paths_datum(const Draft *draft, const GPtrArray *paths);
const char *profiles_text(const Draft *draft);
const char *source_text(const Draft *draft, Place place);
const char *rule_name(const Note *note);
const char *key_line(const Draft *draft, Key key);
const char *item_block(const Draft *draft, const Item *item, bool is_task);
const char *note_block(const Draft *draft, const Note *note);
// platform, with the variants and replicas that follow from its files.
const char *platform_block(const Draft *draft);
const char *variants_block(const Draft *draft);
const char *paths_text(const Draft *draft, const GPtrArray *paths);
// Each line with the prefix in front.
const char *prefixed(Arena *arena, const char *prefix, const char *block);

#define ASSUMED_SECTION "what is assumed in spring.properties"
#define EXPECT_NO_LOSS "\"*\": {lost: 0}\n"
#define EXPECT_NO_HARM "\"*\": [completed, idle, postponed]\n"
