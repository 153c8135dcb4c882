#include "harness/support/times.h"

#include <string.h>

typedef struct {
    const char *symbol;
    GsDuration length;
} Unit;

// Each list runs from large to small, the order in which its units must be written.
static const Unit SHORT_UNITS[] = {{"d", GS_DAY},    {"h", GS_HOUR}, {"m", GS_MINUTE},
                                   {"s", GS_SECOND}, {"ms", 1},      {0}};
static const Unit ISO_DATE_UNITS[] = {{"W", 7 * GS_DAY}, {"D", GS_DAY}, {0}};
static const Unit ISO_TIME_UNITS[] = {{"H", GS_HOUR}, {"M", GS_MINUTE}, {"S", GS_SECOND}, {0}};

typedef struct {
    const char *next;
    GsDuration total; // stops growing just past MAX_DURATION
    bool too_fine;
} Scan;

static void add_amount(Scan *scan, const char *number, const char *end, GsDuration unit) {
    GsDuration whole = 0;
    for (; number < end && *number != '.'; number++)
        whole = MIN(whole * 10 + (*number - '0') * unit, MAX_DURATION + 1);
    // From the last digit up, so that the fraction stays exact however long it is.
    GsDuration fraction = 0;
    while (--end > number) {
        fraction += (*end - '0') * unit;
        scan->too_fine |= fraction % 10 != 0;
        fraction /= 10;
    }
    scan->total = MIN(scan->total + whole + fraction, MAX_DURATION + 1);
}

static const char *end_of_number(const char *text) {
    const char *end = text + strspn(text, "0123456789");
    if (end > text && *end == '.' && g_ascii_isdigit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    return end;
}

// Reads the amounts that come next, and tells whether there was any.
static bool scan_amounts(Scan *scan, const Unit *units) {
    const char *start = scan->next;
    for (const Unit *unit = units; unit->symbol; unit++) {
        const char *end = end_of_number(scan->next);
        size_t length = strlen(unit->symbol);
        if (end == scan->next || strncmp(end, unit->symbol, length) != 0 ||
            g_ascii_islower(end[length]))
            continue;
        add_amount(scan, scan->next, end, unit->length);
        scan->next = end + length;
    }
    return scan->next > start;
}

static bool scan_duration(Scan *scan) {
    if (*scan->next != 'P')
        return scan_amounts(scan, SHORT_UNITS);
    scan->next++;
    bool has_date = scan_amounts(scan, ISO_DATE_UNITS);
    if (*scan->next != 'T')
        return has_date;
    scan->next++;
    return scan_amounts(scan, ISO_TIME_UNITS);
}

bool duration_parse(const char *text, Place place, GsDuration *duration, Diagnostic **error) {
    g_autofree char *word =
        g_ascii_toupper(*text) == 'P' ? g_ascii_strup(text, -1) : g_strdup(text);
    g_strstrip(word);
    Scan scan = {.next = word};
    if (word[0] == '-' && (g_ascii_isdigit(word[1]) || word[1] == 'P'))
        return fail_at(error, place, "the duration \"%s\" is negative", text);
    if (!g_str_equal(word, "0")) {
        if (*word && !*end_of_number(word))
            return fail_at(error, place,
                           "the duration \"%s\" needs a unit; did you mean %ss or %sms?", word,
                           word, word);
        if (!scan_duration(&scan) || *scan.next)
            return fail_at(error, place,
                           "\"%s\" is not a duration; write it like 250ms, 1.5s, 30m, 1h30m, 7d "
                           "or PT10M",
                           text);
    }
    if (scan.total > MAX_DURATION)
        return fail_at(error, place, "the duration \"%s\" is over the limit of %dd; shorten it",
                       text, (int)(MAX_DURATION / GS_DAY));
    if (scan.too_fine)
        return fail_at(error, place, "the duration \"%s\" is not whole milliseconds", text);
    *duration = scan.total;
    return true;
}

bool instant_parse(const char *text, Place place, int64_t *instant, Diagnostic **error) {
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(text, NULL);
    if (!time)
        return fail_at(error, place,
                       "\"%s\" is not an instant; write it with seconds and Z or an offset, like "
                       "2025-03-30T00:30:00Z",
                       text);
    *instant =
        g_date_time_to_unix(time) * GS_SECOND + (g_date_time_get_microsecond(time) + 1) / 1000;
    return true;
}
