// Quartz's cron dialect, put into Spring's. Quartz counts weekdays from Sunday, lets a range wrap
// round, wants a ? in one of the two day fields, and takes a year.

#include <glib.h>
#include <stdbool.h>

#include <string.h>

#include "sim/cron/cron.h"

enum { SECOND, MINUTE, HOUR, DAY, MONTH, WEEKDAY, YEAR, FIELD_COUNT };
enum { WORD_LENGTH = 3, NEVER_REACHED = 2099 };

static const struct {
    const char *name;
    int least;
    int greatest;
    const char *words; // for the values from 1
} FIELDS[FIELD_COUNT] = {
    {"second", 0, 59, ""},
    {"minute", 0, 59, ""},
    {"hour", 0, 23, ""},
    {"day of month", 1, 31, ""},
    {"month", 1, 12, "JANFEBMARAPRMAYJUNJULAUGSEPOCTNOVDEC"},
    {"day of week", 1, 7, "SUNMONTUEWEDTHUFRISAT"},
    {"year", 1970, 2199, ""},
};

// Moves past the number or name at the front of the text.
static bool take_value(int field, const char **text, int *value) {
    const char *words = FIELDS[field].words;
    for (size_t at = 0; words[at]; at += WORD_LENGTH) {
        if (g_ascii_strncasecmp(*text, words + at, WORD_LENGTH) == 0) {
            *value = (int)(at / WORD_LENGTH) + 1;
            *text += WORD_LENGTH;
            return true;
        }
    }
    if (!g_ascii_isdigit(**text))
        return false;
    char *end;
    gint64 number = g_ascii_strtoll(*text, &end, 10);
    if (number < FIELDS[field].least || number > FIELDS[field].greatest)
        return false;
    *value = (int)number;
    *text = end;
    return true;
}

static int in_springs_numbers(int field, int value) { return value - (field == WEEKDAY); }

// Appends the values of `a`, `a-b` or `*`, or of one of those or nothing with `/step`.
static bool expand(int field, const char *text, GString *values) {
    int least = FIELDS[field].least, count = FIELDS[field].greatest - least + 1;
    int from = least, to = FIELDS[field].greatest;
    // Quartz reads no step after a name.
    bool stepped = strchr(text, '/') && !g_ascii_isalpha(*text);
    if (*text == '*') {
        text++;
    } else if (*text != '/') {
        if (!take_value(field, &text, &from))
            return false;
        to = stepped ? to : from;
        if (*text == '-') {
            text++;
            if (!take_value(field, &text, &to))
                return false;
        }
    }
    gint64 step = 1;
    if (*text && (*text != '/' || !g_ascii_string_to_signed(text + 1, 10, 0, count, &step, NULL)))
        return false;
    if (stepped && step == 0)
        to = from;
    for (int value = from; value <= (to < from ? to + count : to);
         value += stepped ? (int)MAX(step, 1) : 1)
        g_string_append_printf(values, "%s%d", values->len ? "," : "",
                               in_springs_numbers(field, least + (value - least) % count));
    return true;
}

// 6L and FRI#3. L alone is the week's last day.
static char *weekday_in_month(const char *text) {
    int weekday = 0;
    if (g_str_equal(text, "L"))
        return g_strdup("SAT");
    return take_value(WEEKDAY, &text, &weekday)
               ? g_strdup_printf("%d%s", in_springs_numbers(WEEKDAY, weekday), text)
               : NULL;
}

static char *translate_field(int field, const char *text) {
    if (g_str_equal(text, "*") || (g_str_equal(text, "?") && (field == DAY || field == WEEKDAY)) ||
        (field == DAY && strpbrk(text, "LW")))
        return g_strdup(text);
    if (field == WEEKDAY && strpbrk(text, "L#"))
        return weekday_in_month(text);
    g_autoptr(GString) values = g_string_new(NULL);
    g_auto(GStrv) items = g_strsplit(text, ",", -1);
    for (char **item = items; *item; item++)
        if (!**item || !expand(field, *item, values))
            return NULL;
    return g_strdup(values->str);
}

char *gs_cron_from_quartz(const char *expression, char **error) {
    g_autofree char *upper = g_strstrip(g_ascii_strup(expression, -1));
    g_auto(GStrv) fields = g_regex_split_simple("[ \t]+", upper, G_REGEX_RAW, 0);
    unsigned count = g_strv_length(fields);
    if (count != YEAR && count != FIELD_COUNT) {
        *error = g_strdup_printf("Quartz needs six fields (second, minute, hour, day of month, "
                                 "month, day of week) and may have a year, but '%s' has %u",
                                 expression, count);
        return NULL;
    }
    if (g_str_equal(fields[DAY], "?") == g_str_equal(fields[WEEKDAY], "?")) {
        *error = g_strdup("Quartz needs a ? in exactly one of day of month and day of week");
        return NULL;
    }
    for (int field = 0; fields[field]; field++) {
        char *translated = translate_field(field, fields[field]);
        if (translated == NULL) {
            *error = g_strdup_printf("the %s '%s' is not one of Quartz's, which go from %d to %d",
                                     FIELDS[field].name, fields[field], FIELDS[field].least,
                                     FIELDS[field].greatest);
            return NULL;
        }
        g_free(fields[field]);
        fields[field] = translated;
    }
    if (fields[YEAR] != NULL && g_ascii_strtoll(fields[YEAR], NULL, 10) >= NEVER_REACHED)
        return g_strdup("-");
    g_clear_pointer(&fields[YEAR], g_free);
    return g_strjoinv(" ", fields);
}
