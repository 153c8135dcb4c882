#include "reports/views/firings.h"

#include "reports/views/words.h"

static char *format_at(int64_t at, int32_t offset, const char *format) {
    g_autoptr(GTimeZone) zone = g_time_zone_new_offset(offset);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(at / GS_SECOND);
    g_autoptr(GDateTime) local = g_date_time_to_timezone(utc, zone);
    return g_date_time_format(local, format);
}

char *utc_text(int64_t at) { return format_at(at, 0, "%FT%TZ"); }

static void add_row(Table *table, const Firing *firing, const Firing *previous) {
    // GLib's own names follow the locale.
    static const char *const WEEKDAYS[] = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    g_autofree char *local = format_at(firing->at, firing->offset, "%w%F %T %:z");
    g_autofree char *utc = utc_text(firing->at);
    table_cell(table, TONE_PLAIN, "%s %s", WEEKDAYS[local[0] - '0'], local + 1);
    table_cell(table, TONE_QUIET, "%s", utc);
    bool changed = firing->offset != previous->offset;
    table_cell(table, changed ? TONE_WARNING : TONE_PLAIN, "%s%s",
               duration_word(firing->at - previous->at).text, changed ? ", clocks changed" : "");
}

void report_firings(Report *report, const char *expression, const char *zone,
                    const GArray *firings) {
    const Firing *all = (const Firing *)firings->data;
    g_autofree char *from = utc_text(all[0].at);
    g_autofree char *subtitle = g_strdup_printf("in %s, after %s", zone, from);
    Section *section = report_section(report, expression, subtitle);
    json_t *next = report_list(report, "next");
    if (firings->len == 1) {
        section_text(section, TONE_WARNING, "It never fires.");
        return;
    }
    Table *table = section_table(section, "local time", "UTC", "after", NULL);
    for (guint i = 1; i < firings->len; i++) {
        g_autofree char *utc = utc_text(all[i].at);
        json_array_append_new(next, json_text(utc));
        add_row(table, &all[i], &all[i - 1]);
    }
}
