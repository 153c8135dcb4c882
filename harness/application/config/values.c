#include "harness/application/config/values.h"

#include <glib.h>
#include <string.h>

#include "harness/application/config/names.h"
#include "harness/support/times.h"

static const char too_long[] = "it is longer than the limit of 100 years";

static const char *finish_duration(long double milliseconds, GsDuration *duration) {
    if (milliseconds > MAX_DURATION || milliseconds < -MAX_DURATION)
        return too_long;
    *duration = (GsDuration)milliseconds;
    return NULL;
}

static long double number_in(const GMatchInfo *match, int group) {
    g_autofree char *digits = g_match_info_fetch(match, group);
    return digits ? g_ascii_strtod(digits, NULL) : 0;
}

// java.time.Duration's grammar, where each part has a sign of its own.
static const char *iso_duration(const char *text, GsDuration *duration) {
    g_autoptr(GRegex) grammar =
        g_regex_new("^[-+]?P(?=.)(?:([-+]?[0-9]+)D)?(?:T(?=.)(?:([-+]?[0-9]+)H)?(?:([-+]?[0-9]+)M)?"
                    "(?:([-+]?)([0-9]+)(?:[.,]([0-9]{0,9}))?S)?)?\\z",
                    G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(grammar, text, 0, &match))
        return "it is not an ISO 8601 duration such as PT1M30S";
    g_autofree char *sign = g_match_info_fetch(match, 4);
    g_autofree char *fraction = g_match_info_fetch(match, 6);
    g_autofree char *millis = g_strconcat(fraction ? fraction : "", "000", NULL);
    millis[3] = '\0';
    long double seconds = number_in(match, 5) * GS_SECOND + g_ascii_strtod(millis, NULL);
    long double total = number_in(match, 1) * GS_DAY + number_in(match, 2) * GS_HOUR +
                        number_in(match, 3) * GS_MINUTE +
                        (sign && *sign == '-' ? -seconds : seconds);
    return finish_duration(*text == '-' ? -total : total, duration);
}

static const char *simple_duration(const char *text, const char *digits, GsDuration *duration) {
    static const struct {
        const char *suffix;
        long double nanoseconds;
    } units[] = {{"", 1e6},  {"ns", 1},   {"us", 1e3},   {"ms", 1e6},
                 {"s", 1e9}, {"m", 60e9}, {"h", 3600e9}, {"d", 86400e9}};
    const char *suffix = digits + strspn(digits, "0123456789");
    for (size_t i = 0; suffix > digits && i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strcasecmp(suffix, units[i].suffix) == 0)
            return finish_duration(g_ascii_strtoll(text, NULL, 10) * units[i].nanoseconds / 1e6,
                                   duration);
    return "a duration is a whole number and one unit (ms, s, m, h or d), such as 90s, or ISO 8601";
}

const char *spring_duration(const char *text, GsDuration *duration) {
    if (*text && g_ascii_isspace(text[strlen(text) - 1]))
        return "it ends in a space, which Boot keeps in a duration";
    const char *unsigned_text = text + (*text == '+' || *text == '-');
    return g_ascii_tolower(*unsigned_text) == 'p' ? iso_duration(text, duration)
                                                  : simple_duration(text, unsigned_text, duration);
}

const char *spring_boolean(const char *text, bool *flag) {
    static const char *const truths[] = {"true", "on", "yes", "1", NULL};
    static const char *const falsehoods[] = {"false", "off", "no", "0", NULL};
    g_autofree char *word = g_strstrip(g_ascii_strdown(text, -1));
    *flag = g_strv_contains(truths, word);
    return *flag || g_strv_contains(falsehoods, word) ? NULL : "it must be true or false";
}

const char *spring_integer(const char *text, int64_t *number) {
    g_auto(GStrv) parts = g_strsplit_set(text, " \t\n\r\f", -1);
    g_autofree char *joined = g_strjoinv("", parts);
    bool negative = *joined == '-';
    const char *digits = joined + (negative || *joined == '+');
    size_t hex_prefix = g_ascii_strncasecmp(digits, "0x", 2) == 0 ? 2 : *digits == '#';
    guint64 size = 0;
    if (!g_ascii_string_to_unsigned(digits + hex_prefix, hex_prefix ? 16 : 10, 0,
                                    (guint64)G_MAXINT32 + negative, &size, NULL))
        return "it must be a whole number that fits a Java int";
    *number = negative ? -(int64_t)size : (int64_t)size;
    return NULL;
}

const char *spring_constant(const char *text, const char *const *constants, int64_t *index) {
    g_autofree char *word = name_uniform(text, '\0');
    for (*index = 0; constants[*index]; ++*index) {
        g_autofree char *constant = name_uniform(constants[*index], '\0');
        if (g_str_equal(word, constant))
            return NULL;
    }
    return "it is none of the values that Boot knows";
}
