#include "harness/live/logs/line.h"

#include <glib.h>
#include <string.h>

static const char TIME[] = "(?<date>\\d{4}-\\d\\d-\\d\\d)[T ](?<time>\\d\\d:\\d\\d:\\d\\d)"
                           "(?:[.,](?<fraction>\\d{1,9}))?(?<zone>Z|[-+]\\d\\d:?\\d\\d)?";

// A time further in, as in a stack trace's message, is not the line's own.
static const char BEFORE_TIME[] =
    "^(?:\\{.*?\"(?:@?timestamp|time)\": ?\"|(?:\\xEF\\xBB\\xBF)?(?:\\S+ +\\| |\\[[^ \\]]+ ?\\] )?"
    "(?:[A-Z]{4,5} +)?\\[?)";

// The first layout that matches names the thread.
static const char *const THREAD_LAYOUTS[] = {
    // Boot pads it to 15 characters. The application's name and group may come before it, and a
    // trace's ID after.
    " --- (?:\\[[^\\]]*\\] ){0,2}\\[([^\\]]{15})\\]",
    " --- (?:\\[[^\\]]*\\] ){0,2}\\[([^\\]]+)\\]",
    "\"(?:thread(?:_name|Name)?|_?process[._]thread[._]name)\": ?(?:\\{\"name\": ?)?\"([^\"]*)\"",
    // The first brackets after the time that do not hold the level.
    ":\\d\\d[-+.,:\\dZ]*\\]? +(?:\\[?[A-Z]{4,5} ?\\]? +)?\\[(?![A-Z]{4,5} ?\\])([^\\]]+)\\]",
};

typedef struct {
    GRegex *time;
    GRegex *threads[G_N_ELEMENTS(THREAD_LAYOUTS)];
} Patterns;

static const Patterns *patterns(void) {
    static Patterns compiled;
    static gsize done;
    if (g_once_init_enter(&done)) {
        g_autofree char *time = g_strconcat(BEFORE_TIME, TIME, NULL);
        compiled.time = g_regex_new(time, G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
        for (size_t i = 0; i < G_N_ELEMENTS(THREAD_LAYOUTS); i++)
            compiled.threads[i] =
                g_regex_new(THREAD_LAYOUTS[i], G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
        g_once_init_leave(&done, 1);
    }
    return &compiled;
}

static char *group(const GMatchInfo *match, const char *name) {
    char *text = g_match_info_fetch_named(match, name);
    return text ? text : g_strdup("");
}

static void read_time(const char *line, LogStamp *stamp) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(patterns()->time, line, 0, &match))
        return;
    g_autofree char *date = group(match, "date"), *time = group(match, "time");
    g_autofree char *fraction = group(match, "fraction"), *zone = group(match, "zone");
    g_autofree char *iso = g_strconcat(date, "T", time, *zone ? zone : "Z", NULL);
    g_autoptr(GDateTime) parsed = g_date_time_new_from_iso8601(iso, NULL);
    if (!parsed)
        return;
    char milliseconds[sizeof "000"];
    g_snprintf(milliseconds, sizeof milliseconds, "%s000", fraction);
    stamp->timed = true;
    stamp->zoned = *zone;
    stamp->at = g_date_time_to_unix(parsed) * 1000 + g_ascii_strtoll(milliseconds, NULL, 10);
}

static void read_thread(const char *line, LogStamp *stamp) {
    for (size_t i = 0; i < G_N_ELEMENTS(THREAD_LAYOUTS); i++) {
        g_autoptr(GMatchInfo) match = NULL;
        if (g_regex_match(patterns()->threads[i], line, 0, &match)) {
            g_autofree char *thread = g_match_info_fetch(match, 1);
            g_strlcpy(stamp->thread, g_strstrip(thread), sizeof stamp->thread);
            return;
        }
    }
}

LogStamp log_stamp(const char *line) {
    LogStamp stamp = {0};
    read_time(line, &stamp);
    read_thread(line, &stamp);
    return stamp;
}

void log_strip_colours(char *line) {
    char *out = line;
    for (const char *in = line; *in;) {
        size_t code = in[0] == '\033' && in[1] == '[' ? 2 + strspn(in + 2, "0123456789;") : 0;
        if (code && in[code] == 'm')
            in += code + 1;
        else
            *out++ = *in++;
    }
    *out = '\0';
}
