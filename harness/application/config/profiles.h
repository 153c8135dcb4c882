// Which profiles are active.
#pragma once

#include "harness/application/config/source.h"

// Sets config->profiles from the chosen ones (which may be NULL) and the sources so far.
bool profiles_activate(Config *config, const char *const *chosen, bool has_groups,
                       GPtrArray *findings, Diagnostic **error);
