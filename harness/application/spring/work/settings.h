// What an application's code does to the settings that a library's descriptor lists.
#pragma once

#include "harness/application/spring/work/task.h"

typedef struct {
    Application *application;
    const Library *library;
    const char *subject; // whose they are, for remarks; NULL for none
    bool without_boot;   // Boot's properties do not reach it
    Given *rows;         // for each of the library's settings, as the scenario writes it
    GPtrArray *calls;    // all those of libraries that it has read
    Value starts;        // its auto-startup, or VALUE_NULL if nothing sets that
} Settings;

Settings settings_new(Application *application, const Library *library, const char *subject);
// One that is not known becomes a remark.
void settings_set(Settings *settings, const LibrarySetting *setting, Value value, Place place);
// As a client's own map of settings has it, such as max.poll.records.
void settings_set_entry(Settings *settings, const char *name, Value value, Place place);
void settings_read_call(Settings *settings, const Call *call);
// The @Bean method, after those whose beans it passes on.
void settings_read_bean(Settings *settings, const Bean *bean);
// The beans that Boot applies to what it builds itself.
void settings_read_customizers(Settings *settings);
void settings_read_customizer(Settings *settings, const Bean *bean);
// The word for the key `container`; NULL if the library has none, or the one chosen is not
// modelled.
const char *settings_container(const Settings *settings);
void settings_read_attributes(Settings *settings, Annotation annotation);
// Appends a KeyedValue for each key that the code sets. Boot's properties are left to the
// scenario's reader.
void settings_write(const Settings *settings, GArray *keys);

// The active Beans that are of one of a library's types, by their class or their @Bean method.
GPtrArray *beans_of_library_type(Application *application, const char *const *types);
// Whether Spring injects it where a type with these arguments, such as "Object, Object", is wanted.
bool bean_fits(const Bean *bean, const char *arguments);
// Whether one of the properties that switch all of its work off does so.
bool library_is_switched_off(const Application *application, const Library *library);
