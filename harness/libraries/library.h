// What is known about one library, as plain data: how a build brings it in, which words in the
// sources show that it runs work, and what the simulator makes of it.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "sim/gracesim.h"

// A list of texts, ended by a NULL. Every list of a descriptor may be left out.
#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})
#define BOOT_ARTIFACT(name) ("org.springframework.boot:spring-boot-" name)
#define STARTER(name) BOOT_ARTIFACT("starter-" name)

typedef enum {
    LIBRARY_RUNS_WORK,
    LIBRARY_SERVES_WEB,  // one of Boot's embedded servers
    LIBRARY_IS_RESOURCE, // work needs it, and the context closes it
    LIBRARY_IS_PASSIVE,  // it acts on its caller's thread, whatever its names suggest
} LibraryRole;

typedef struct Library Library;

typedef enum { SETTING_COUNT, SETTING_DURATION, SETTING_FLAG, SETTING_CONSTANT } SettingType;

// The scenario's word for a flag's or a constant's value; NULL if that value changes nothing.
typedef struct {
    const char *value;
    const char *word;
} SettingWord;

#define ANY_VALUE ""
#define SETTING_WORDS(...) ((const SettingWord[]){__VA_ARGS__, {0}})

// One way to set a key of the library's consumer or bean. Of several for one key, the last wins.
typedef struct {
    const char *key;
    SettingType type;
    const char *property;       // Boot's, or NULL
    GsVersion since;            // an older Boot ignores the property
    const char *container;      // the property counts only with this word for the key `container`
    const char *const *signs;   // calls and constructors that set it, whatever their arguments
    const char *const *setters; // on the factory or bean
    const char *const *attributes; // of the listener's annotation, which win over those
    const char *const *entries;    // names in the client's own map of settings, or their constants
    const char *unit;              // of a bare number in code, such as SECONDS; NULL for MILLIS
    const SettingWord *words;
    const char *fallback;     // as the scenario writes it
    const char *without_boot; // the fallback of a factory that Boot has not configured, if other
} LibrarySetting;

#define SETTINGS(...) ((const LibrarySetting[]){__VA_ARGS__, {0}})
#define EACH_SETTING(setting, library)                                                             \
    for (const LibrarySetting *(setting) = (library)->settings; (setting) && (setting)->key;       \
         (setting)++)

// How a customizer bean must be declared for its library to apply it.
typedef struct {
    const char *const *imports; // its interface first
    const char *arguments;      // of that interface, as Java writes them
    const char *subject;        // the code, from `container`, that has the setters
    const char *cast;           // or else the class to which `container` is cast for them
    GsVersion since;
    const char *container; // the word of the key `container` that it is for; NULL for any
} LibraryCustomizer;

#define FORMS(...) ((const LibraryCustomizer[]){__VA_ARGS__, {0}})

// How a method with the first of its library's annotations becomes a consumer. The second is that
// annotation's container, if it has one.
typedef struct {
    const char *default_factory;      // the bean's name; NULL if it has no such methods
    const char *factory_attribute;    // that names another
    const char *const *factory_types; // of such a bean
    const char *const *configurers; // Boot's, which give its properties to an application's factory
    const char *const *customizers; // the types of bean that Boot applies to its own factory
    const LibraryCustomizer *forms; // of those; the last that applies counts
    const char
        *through_factory; // Java that makes a setter's {call} for the containers of `factory`
    bool takes_durations; // its setters do, and not milliseconds
    const char *const *client_factories;   // the types of bean that Boot gives to its own factory
    const char *const *client_customizers; // and those that it applies to its own such bean
    const char *entries_attribute; // of the annotation, with lines for the client's own settings
    const char *const *acknowledgements; // the calls with which a listener acknowledges
    const char *const *callbacks;  // methods that are sure to call the lambda that they are given
    const char *const *unmodelled; // calls and classes there that change how it stops
    const char *const *handlers;   // annotations on the methods of a class that listens
    const char *auto_startup;      // Boot's property, or NULL; a * stands for the `container`
    GsVersion auto_startup_since;
    const char *const *batch_parameters; // the types of a first parameter that gets a whole poll
    const char *const *ordered_queues;   // globs over the names of those that keep their order
    const char *const *registries;       // through which code can start a container itself
} LibraryListener;

// The bean that starts a library's jobs.
typedef struct {
    const char *bean;              // as Boot's auto-configuration names it
    const char *const *bean_types; // of a bean that the application makes in its place
    const char *const *handles;    // the types through which code uses it
} LibraryLauncher;

typedef struct {
    const char *bean;                // as Boot's auto-configuration names it
    const char *const *bean_types;   // of a bean that the application makes in its place
    const char *const *handles;      // the types through which code uses it
    const char *const *repositories; // the interfaces whose descendants use it
    const char *const *annotations;  // on a method or class that uses it
    const char *const *entities;     // annotations on the classes that its repositories store
    const char *const *never_closed; // classes of such a bean that have nothing to close
    const Library *needs;            // a resource that it uses in its turn, or NULL
} LibraryResource;

struct Library {
    const char *name; // stable, as scenarios and doubts spell it
    const char *title;
    LibraryRole role;
    const char *model; // the simulator's name for it; NULL if it is not modelled

    // Globs over "group:artifact". The second list holds what brings it in, unless the build
    // excludes one of the first there.
    const char *const *artifacts;
    const char *const *brought_by;
    const char *const *packages;

    // The signs that it runs work. Names are globs, and count where they come from its packages.
    const char *const *annotations;
    const char *const *supertypes;     // extended, implemented, or the type of a @Bean
    const char *const *types;          // constructed, called on statically, or the type of a @Bean
    const char *const *calls;          // methods, in a file that imports from it
    const char *const *constants;      // in such a file too
    const char *const *bean_functions; // the types of @Bean that it binds, if the build has it
    const char *const *files;          // globs over resources, which it loads if the build has it
    const char *const *markup;         // text in a resource's XML
    const char *const *switches;       // properties that stop all its work when they are false

    const char *harm; // what becomes of one of its jobs that is cut short

    const LibrarySetting *settings; // ended by one without a key

    LibraryListener listener;
    LibraryLauncher launcher;
    LibraryResource resource;
};
