// Text to values by Boot's rules, which are not the scenario's: "20" is 20 ms and "1m30s" is an
// error. Each function returns NULL, or else why Boot would refuse the text, without quoting it.
#pragma once

#include <stdbool.h>

#include "sim/gracesim.h"

// It may be negative. Parts of a millisecond are cut off.
const char *spring_duration(const char *text, GsDuration *duration);
const char *spring_boolean(const char *text, bool *flag);
// A Java int.
const char *spring_integer(const char *text, int64_t *number);
// The index among the NULL-terminated constants, whatever the case and the separators.
const char *spring_constant(const char *text, const char *const *constants, int64_t *index);
