// What Spring would make of an application's sources under its properties and profiles: which
// classes become beans, which pools there are, and what work runs on them. Where the sources leave
// a doubt, the work is kept and the doubt becomes a note.
#pragma once

#include "harness/application/inventory.h"
#include "harness/application/values/value.h"
#include "sim/gracesim.h"

typedef struct {
    Sources *sources;
    const Config *config;
    Inventory *inventory;
    GsVersion boot;
    const Declaration *main_class; // may be NULL
    GHashTable *registered;        // qualified names of the classes that META-INF lists
    const char *shedlock_version;  // may be NULL

    // Filled by application_read().
    Arena *arena;
    GPtrArray *scanned_packages; // NULL if they cannot be told
    GHashTable *beans;           // a type's qualified name to its Beans
    GHashTable *accounted_for;   // the Tokens of constructors and setters that some pool has read
    GPtrArray *pools;            // of Pool, those in force
    const char *scheduler;       // for @Scheduled without a name; NULL until first needed
    const char *async_executor;  // likewise for @Async
    bool async_asked;
    const char *async_off; // why @Async is switched off, once asked; else NULL
} Application;

// Fills the inventory.
void application_read(Application *application);

static inline Scope scope_of(const Application *application, const Declaration *declaration) {
    return (Scope){application->sources, application->config, declaration, NULL, {0}};
}

// An annotation's argument, with Spring's placeholders resolved; empty text if it is absent.
Value annotation_setting(const Application *application, Annotation annotation,
                         const char *const *names);
// The Values of an argument that is a list, as written.
GPtrArray *annotation_values(const Application *application, Annotation annotation,
                             const char *const *names);
// "Type.member", for messages.
const char *short_name(const Application *application, const Declaration *declaration);

// The parts of application_read(), in its order.
void find_scanned_packages(Application *application);
void read_pools(Application *application);
void read_scheduled_methods(Application *application);
void read_async_methods(Application *application);
void read_kafka_listeners(Application *application);
void read_poll_loops(Application *application);
void note_other_work(Application *application);
void note_strays(Application *application);
