#include "harness/deployment/common/spans.h"

#include <glib.h>
#include <string.h>

#include "harness/support/times.h"

typedef struct {
    const char *names; // each between spaces
    double milliseconds;
} Unit;

static const Unit compose_units[] = {
    {" ns ", 1e-6},   {" us \u00b5s \u03bcs ", 1e-3},
    {" ms ", 1},      {" s ", 1e3},
    {" m ", 60e3},    {" h ", 3600e3},
    {" d ", 86400e3}, {" w ", 604800e3},
    {NULL, 0},
};

static const Unit systemd_units[] = {
    {" us usec \u00b5s \u03bcs ", 1e-3},
    {" ms msec ", 1},
    {"  s sec second seconds ", 1e3}, // the first is no unit at all
    {" m min minute minutes ", 60e3},
    {" h hr hour hours ", 3600e3},
    {" d day days ", 86400e3},
    {" w week weeks ", 604800e3},
    {" M month months ", 2629800e3},
    {" y year years ", 31557600e3},
    {NULL, 0},
};

// A sum of terms, each a number and a unit.
static bool sum_terms(const char *at, const Unit *units, const char *blanks, GsDuration *duration) {
    double total = 0;
    do {
        size_t whole = strspn(at, "0123456789");
        size_t fraction = at[whole] == '.' ? 1 + strspn(at + whole + 1, "0123456789") : 0;
        g_autofree char *number = g_strndup(at, whole + fraction);
        if (whole + fraction == 0 || fraction == 1)
            return false;
        at += whole + fraction;
        at += strspn(at, blanks);
        size_t length = strcspn(at, "0123456789. \t");
        g_autofree char *name = g_strdup_printf(" %.*s ", (int)length, at);
        const Unit *unit = units;
        while (unit->names && !strstr(unit->names, name))
            unit++;
        if (!unit->names)
            return false;
        total += g_ascii_strtod(number, NULL) * unit->milliseconds;
        at += length;
        at += strspn(at, blanks);
    } while (*at);
    if (total > (double)MAX_DURATION)
        return false;
    *duration = (GsDuration)(total + 0.5);
    return true;
}

bool compose_span(const char *text, GsDuration *duration) {
    const char *digits = text + (*text == '-' || *text == '+');
    if (!sum_terms(g_str_equal(digits, "0") ? "0s" : digits, compose_units, "", duration))
        return false;
    *duration = *text == '-' ? -*duration : *duration;
    return true;
}

bool systemd_span(const char *text, GsDuration *duration) {
    if (!g_str_equal(text, "infinity"))
        return sum_terms(text, systemd_units, " \t", duration);
    *duration = GS_FOREVER;
    return true;
}
