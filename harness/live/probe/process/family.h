// A process's children, as /proc shows them.
#pragma once

#include <glib.h>
#include <sys/types.h>

// An array of pid_t.
GArray *children_of(pid_t parent);

// The text of /proc/PID/NAME, or NULL. Free it with g_free().
char *process_file(pid_t pid, const char *name);
