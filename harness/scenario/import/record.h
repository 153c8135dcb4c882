// sources.read: a fingerprint of each value that init last read. A value in the file that differs
// from it is the user's, and one in the sources that differs from it has changed. The values
// themselves are not repeated, so that replacing one all through the file leaves the record alone.
//
// A record is a map from entries, such as "task job.run", to prints. A print is a fingerprint, or a
// map of prints.
#pragma once

#include "harness/scenario/import/draft.h"

#define RECORD_BOOT "boot"
#define RECORD_CONFIG "config"
#define RECORD_PROPERTIES "properties"
#define RECORD_PLATFORM "platform"
#define RECORD_SPRING "spring"
#define RECORD_NOTES "notes"
#define RECORD_SETTING_NOTES "notes on settings"

// NULL for nothing, and for `unknown`. It does not depend on how the value is spelt. The key tells
// whether it holds paths, which count from the project's folder.
const Datum *print_of(const Draft *draft, const char *key, const Node *value);
// Either may be NULL.
bool same_print(const Datum *left, const Datum *right);
const char *fingerprint(Arena *arena, const char *text);

// What the sources give, as maps of the scenario's keys.
const Node *item_values(const Draft *draft, const Item *item);
const Node *config_values(const Draft *draft);
const Node *platform_values(const Draft *draft);
// From a name to its overrides, for the other deployments; NULL if there are none.
const Node *variant_values(const Draft *draft);
// The build's release and its line.
const Datum *boot_print(const Draft *draft);
// Keyed by each message's fingerprint: those about the platform and the properties, or the others.
const Datum *notes_print(const Draft *draft, bool on_settings);
const char *entry_name(Arena *arena, const char *noun, const char *name);

const Datum *print_of_text(const Draft *draft, const char *text);
const Datum *assumed_print(const Draft *draft);
// Adds the entries of the inventory.
void record_inventory(const Draft *draft, Datum *record);
// For a new scenario.
const Datum *record_of(const Draft *draft);
// NULL if the scenario has none.
const Datum *record_in(Arena *arena, const Node *tree);
// A list with a line for each entry.
const char *record_block(Arena *arena, const Datum *record);
