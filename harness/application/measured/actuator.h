// A saved /actuator/scheduledtasks: what a running application says that it has scheduled.
#pragma once

#include <jansson.h>

#include "harness/application/inventory.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// NULL, with the file's line in the error, for text that is not JSON.
json_t *json_from_text(const char *path, const char *text, Diagnostic **error);
bool is_task_list(const json_t *reply);
// Splits an entry's target into its class, with dots between nested classes, and its method, which
// is NULL for a plain Runnable. False if it has no target.
bool target_of(Arena *arena, const json_t *entry, const char **class, const char **method);

// The reply decides which scheduled tasks there are, and their triggers. Those that are in the
// inventory already keep what only the sources tell: bean, place, zone, pool and lock.
bool actuator_read(Inventory *inventory, const char *path, const char *text, Diagnostic **error);
