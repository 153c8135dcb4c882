// Boot's relaxed names. Two names are the same when their elements agree in letters and digits,
// whatever the case and whatever else stands between them.
#pragma once

#include <stdbool.h>

// Elements in lower case, joined by dots; what stands in brackets is an element, and is not
// relaxed. Free it with g_free().
char *name_uniform(const char *name, char separator);

// In lower-case kebab form. Only such a name is looked up in its relaxed forms.
bool name_is_canonical(const char *name);

// A_B_C for a.b-c. Free it with g_free().
char *name_as_variable(const char *name);
