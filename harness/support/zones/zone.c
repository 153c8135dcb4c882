#include "harness/support/zones/zone.h"

#include <stdlib.h>

#include "harness/support/spelling.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, MAX_OFFSET = 18 * HOUR };

// java.time.ZoneId.SHORT_IDS, which @Scheduled and -Duser.timezone accept.
static const char *const SHORT_IDS[][2] = {
    {"ACT", "Australia/Darwin"},
    {"AET", "Australia/Sydney"},
    {"AGT", "America/Argentina/Buenos_Aires"},
    {"ART", "Africa/Cairo"},
    {"AST", "America/Anchorage"},
    {"BET", "America/Sao_Paulo"},
    {"BST", "Asia/Dhaka"},
    {"CAT", "Africa/Harare"},
    {"CNT", "America/St_Johns"},
    {"CST", "America/Chicago"},
    {"CTT", "Asia/Shanghai"},
    {"EAT", "Africa/Addis_Ababa"},
    {"ECT", "Europe/Paris"},
    {"EST", "-05:00"},
    {"HST", "-10:00"},
    {"IET", "America/Indiana/Indianapolis"},
    {"IST", "Asia/Kolkata"},
    {"JST", "Asia/Tokyo"},
    {"MIT", "Pacific/Apia"},
    {"MST", "-07:00"},
    {"NET", "Asia/Yerevan"},
    {"NST", "Pacific/Auckland"},
    {"PLT", "Asia/Karachi"},
    {"PNT", "America/Phoenix"},
    {"PRT", "America/Puerto_Rico"},
    {"PST", "America/Los_Angeles"},
    {"SST", "Pacific/Guadalcanal"},
    {"VST", "Asia/Ho_Chi_Minh"},
};

static const char *full_name(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(SHORT_IDS); i++)
        if (g_str_equal(name, SHORT_IDS[i][0]))
            return SHORT_IDS[i][1];
    return name;
}

static int number_in(const GMatchInfo *match, int group) {
    g_autofree char *digits = g_match_info_fetch(match, group);
    return digits ? (int)strtol(digits, NULL, 10) : 0;
}

// GLib would read GMT+2 as POSIX does, with the opposite sign.
static bool read_fixed_offset(const char *name, int32_t *offset) {
    g_autoptr(GRegex) pattern =
        g_regex_new("^(?:Z|GMT|UTC?|(?:GMT|UTC?)?[-+]([0-9]{1,2}?)(?::?([0-5][0-9]))?)\\z",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, name, 0, &match))
        return false;
    int seconds = number_in(match, 1) * HOUR + number_in(match, 2) * MINUTE;
    *offset = strchr(name, '-') ? -seconds : seconds;
    return seconds <= MAX_OFFSET;
}

static char *tzdata_path(const char *name) {
    const char *folder = g_getenv("TZDIR");
    return g_build_filename(folder && *folder == '/' ? folder : "/usr/share/zoneinfo", name, NULL);
}

// The capital keeps out what else that folder holds, such as localtime. Given a whole path, GLib
// does not try the name as a POSIX rule.
static GTimeZone *open_region(const char *name) {
    if (!g_regex_match_simple("^[A-Z][\\w+-]*(/[\\w+-]+)*\\z", name, G_REGEX_RAW, 0))
        return NULL;
    g_autofree char *path = tzdata_path(name);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR) ? g_time_zone_new_identifier(path) : NULL;
}

static int interval_at(GTimeZone *region, int64_t second) {
    return g_time_zone_find_interval(region, G_TIME_TYPE_UNIVERSAL, second);
}

// GLib tells which interval holds an instant, but not where the interval ends.
static int64_t end_of_interval(GTimeZone *region, int64_t inside, int64_t beyond) {
    int interval = interval_at(region, inside);
    while (beyond - inside > 1) {
        int64_t middle = inside + (beyond - inside) / 2;
        *(interval_at(region, middle) == interval ? &inside : &beyond) = middle;
    }
    return beyond;
}

static void read_changes(GTimeZone *region, int64_t from, GsZone *zone) {
    // A search for a firing looks back to the start of a month and ahead for years.
    int64_t at = (from - 400 * GS_DAY) / GS_SECOND;
    int64_t end = (from + MAX_DURATION + 400 * GS_DAY) / GS_SECOND;
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(GsZoneChange));
    int32_t offset = zone->first_offset = g_time_zone_get_offset(region, interval_at(region, at));
    for (int last = interval_at(region, end); interval_at(region, at) != last;) {
        at = end_of_interval(region, at, end);
        GsZoneChange change = {at, g_time_zone_get_offset(region, interval_at(region, at))};
        if (change.offset != offset)
            g_array_append_val(changes, change);
        offset = change.offset;
    }
    zone->change_count = changes->len;
    zone->changes = (GsZoneChange *)g_array_free(changes, FALSE);
}

static GStrv region_names(void) {
    g_autofree char *path = tzdata_path("zone.tab");
    g_autofree char *table = NULL;
    if (!g_file_get_contents(path, &table, NULL, NULL))
        return NULL;
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_strv_builder_add(names, "UTC");
    g_auto(GStrv) lines = g_strsplit(table, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, "\t", -1);
        if (**line != '#' && g_strv_length(columns) > 2)
            g_strv_builder_add(names, columns[2]);
    }
    return g_strv_builder_end(names);
}

static void explain_unknown(const char *name, Place place, Diagnostic **error) {
    g_auto(GStrv) names = region_names();
    const char *nearest = names ? nearest_word(name, (const char *const *)names) : NULL;
    if (!names)
        fail_environment(error, place, "the time zone \"%s\" needs the tzdata package", name);
    else if (nearest)
        fail_at(error, place, "unknown time zone \"%s\"; did you mean \"%s\"?", name, nearest);
    else
        fail_at(error, place,
                "unknown time zone \"%s\"; write a region such as Europe/London, UTC or an offset "
                "such as GMT+2 (old names such as US/Eastern may need the tzdata-legacy package)",
                name);
}

static GsZone *read_zone(const char *name, int64_t from, Place place, Diagnostic **error) {
    GsZone zone = {0};
    if (!read_fixed_offset(full_name(name), &zone.first_offset)) {
        g_autoptr(GTimeZone) region = open_region(full_name(name));
        if (!region) {
            explain_unknown(name, place, error);
            return NULL;
        }
        read_changes(region, from, &zone);
    }
    zone.name = g_strdup(name);
    return g_memdup2(&zone, sizeof zone);
}

const GsZone *zone_load(const char *name, int64_t from, Place place, Diagnostic **error) {
    static GMutex lock;
    static GHashTable *loaded;
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&lock);
    if (!loaded)
        loaded = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *key = g_strdup_printf("%" G_GINT64_FORMAT " %s", from, name);
    GsZone *zone = g_hash_table_lookup(loaded, key);
    if (zone)
        return zone;
    zone = read_zone(name, from, place, error);
    if (zone)
        g_hash_table_insert(loaded, g_steal_pointer(&key), zone);
    return zone;
}
