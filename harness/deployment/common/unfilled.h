// What stands in a template for a variable that no file gives a value.
#pragma once

#include <stdbool.h>
#include <string.h>

#define UNFILLED_MARK "\u2039"
#define UNFILLED_FORMAT UNFILLED_MARK "%s\u203a"

static inline bool is_unfilled(const char *text) { return text && strstr(text, UNFILLED_MARK); }
