// What Spring would make of an application's sources under its properties and profiles: which
// classes become beans, which pools there are, and what work runs on them. Where the sources leave
// a doubt, the work is kept and the doubt becomes a remark.
#pragma once

#include "harness/application/facts/facts.h"
#include "harness/application/values/trace.h"
#include "sim/gracesim.h"

typedef struct Works Works;

typedef struct {
    Sources *sources;
    const Config *config;
    const ClassPath *class_path;
    GsVersion boot;
    int java;                      // 0 if it is not known
    const Declaration *main_class; // may be NULL
    GHashTable *registered;        // qualified names of the classes that META-INF lists
    const char *shedlock_version;  // may be NULL
    bool has_web_server;
    GsDuration web_drain; // its timeout; 0 if the server stops at once

    // Filled by application_read().
    Arena *arena;
    Facts *facts;
    Machine *plain;              // without beans, for the questions that decide which there are
    Machine *machine;            // with them
    GPtrArray *scanned_packages; // NULL if they cannot be told
    GHashTable *beans;           // a type to its Beans
    GPtrArray *factories;        // a Bean for each @Bean method; NULL until first needed
    GHashTable *objects;         // a bean's declaration to its Object
    GHashTable *wired;           // a variable, or a type, to the Beans that it is given
    GHashTable *stores;          // an interface to the resources whose repository it is
    GHashTable *bean_facts;      // by name
    GHashTable *accounted_for;   // the Tokens of constructors and setters that some pool has read
    GPtrArray *pools;            // of Pool, those in force
    GPtrArray *listeners;        // of Listener; NULL until first needed
    Works *works;
    const char *scheduler; // for @Scheduled without a name; NULL until first needed
    bool scheduler_is_configured;
    const char *async_executor; // likewise for @Async
    bool async_asked;
    const char *async_off; // why @Async is switched off, once asked; else NULL
} Application;

// Fills and gives application->facts.
const Facts *application_read(Application *application);

static inline Scope scope_of(const Application *application, const Declaration *declaration) {
    return machine_scope(application->plain, declaration);
}

// An annotation's argument, with Spring's placeholders resolved; empty text if it is absent.
Value annotation_setting(const Application *application, Annotation annotation,
                         const char *const *names);
// The Values of an argument that is a list, as written.
GPtrArray *annotation_values(const Application *application, Annotation annotation,
                             const char *const *names);
// "Type.member", for messages.
const char *short_name(const Application *application, const Declaration *declaration);
// The innermost member of a named class that holds the declaration, which may be that itself.
const Declaration *named_member_around(const Declaration *declaration);
// Whether the work of some task goes through the method.
bool is_run_by_a_task(const Application *application, const Declaration *method);
bool has_virtual_threads(const Application *application);
// The text of true and false becomes a flag.
Given given_value(Value value, Place origin);

// The parts of application_read(), in its order.
void find_scanned_packages(Application *application);
void start_container(Application *application);
void read_pools(Application *application);
void read_work(Application *application);
void order_beans(Application *application);
void note_strays(Application *application);
