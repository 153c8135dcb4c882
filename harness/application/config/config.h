// An application's properties, layered as Boot layers them. Weakest first: the defaults of its
// main(), its files, environment variables, system properties, SPRING_APPLICATION_JSON, arguments,
// and then the scenario's own.
//
// These sources hold secrets. No message made here quotes a value, and a caller prints only those
// that the model uses.
#pragma once

#include "harness/deployment/common/launch.h"
#include "sim/gracesim.h"

typedef struct Config Config;

// What main() sets before it runs Spring. Each may be NULL.
typedef struct {
    const Node *defaults;          // a map, weaker than every file
    const Node *system_properties; // a map, over the -D options
    const Node *profiles;          // a list, active beside the others
} FromMain;

// All but boot may be left zero.
typedef struct {
    GsVersion boot;
    // Files, or folders to search as Boot searches the class path; weakest first, up to a NULL.
    const char *const *paths;
    Place paths_place;
    // Up to a NULL. They stand in for spring.profiles.active; NULL leaves that to the sources.
    const char *const *profiles;
    const Launch *launch;
    FromMain from_main;
    const Node *properties; // the scenario's map, flat or nested, where a later key wins
} ConfigRequest;

// The arena owns the result and must outlive all that the request points to. What the sources
// cannot tell is added to findings, which may be NULL.
Config *config_load(Arena *arena, const ConfigRequest *request, GPtrArray *findings,
                    Diagnostic **error);

// The same sources again, under another main().
Config *config_with_main(Arena *arena, const Config *config, FromMain from_main,
                         Diagnostic **error);

// The entry in force, or NULL. As in Spring's Environment, a name in kebab case also finds its
// relaxed forms. The value is as written.
const Entry *config_find(const Config *config, const char *name);

// The text with its ${name:default} placeholders resolved; the config's arena owns it. NULL for one
// that has no value, or that leads back to itself.
const char *config_resolve(const Config *config, const char *text, Place place, Diagnostic **error);
// The same for an entry's value.
const char *config_value(const Config *config, const Entry *entry, Diagnostic **error);

// "application.yml:12", then how it got there where that is not plain. Free it with g_free().
char *entry_origin(const Entry *entry);

// The active profiles with their groups and includes, or else the default ones; up to a NULL.
const char *const *config_profiles(const Config *config);

// Evaluates an expression such as "prod & !(eu | us)" against those.
bool config_accepts(const Config *config, const char *expression, Place place, bool *accepted,
                    Diagnostic **error);

// The JVM's zone, from -Duser.timezone or TZ; NULL if the platform sets neither.
const Entry *config_time_zone(const Config *config);
