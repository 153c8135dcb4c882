// What HTML and XML share.
#pragma once

#include <glib.h>

// Appends the format as it is and its arguments escaped.
void markup(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);
