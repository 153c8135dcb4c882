// The properties and profiles that the application's own code sets.
#pragma once

#include "harness/application/project/project.h"

typedef struct {
    Datum *defaults;          // a map, weaker than every file
    Datum *system_properties; // a map
    Datum *profiles;          // a list
    GHashTable *met;          // the names of the properties and setters that main() uses
} CodeSettings;

// What main() does before it runs Spring. What cannot be told is a note.
CodeSettings read_main_method(const Project *project, const Config *config, Inventory *inventory);
// Writes the profiles, and of the properties those that bear on a stop. Others may be secrets.
void write_code_settings(const CodeSettings *settings, Inventory *inventory);
// Each other place that sets one of those is a note.
void note_stray_settings(const Project *project, const CodeSettings *settings,
                         Inventory *inventory);

bool property_bears_on_stop(const char *name);
// The property that a method of SpringApplication or its builder stands for, or NULL.
const char *property_of_setter(const char *method);
void note_unread_setting(Inventory *inventory, Place place, const char *property);
