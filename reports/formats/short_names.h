// Names cut to a chart's margin, so that no two look the same.
#pragma once

#include <glib.h>

// One for each name, none wider than `width` columns. Free them with g_strfreev().
char **short_names(const char *const *names, guint count, int width);
