#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "harness/support/zones/zone.h"

static const int64_t JULY_2025 = 1751328000000;

static void names_mean_what_they_mean_to_java(void **state G_GNUC_UNUSED) {
    static const struct {
        const char *name;
        int minutes;
    } cases[] = {{"UTC", 0},         {"Z", 0},        {"GMT+2", 120},  {"GMT+10", 600},
                 {"GMT-0330", -210}, {"+05:30", 330}, {"UTC-8", -480}, {"Etc/GMT+2", -120},
                 {"PST", -420},      {"EST", -300},   {"BST", 360},    {"Europe/London", 60}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const GsZone *zone = zone_load(cases[i].name, JULY_2025, NOWHERE, NULL);
        assert_non_null(zone);
        assert_int_equal(gs_zone_offset(zone, JULY_2025) / 60, cases[i].minutes);
    }
}

static void changes_are_exact_to_the_end_of_the_longest_life(void **state G_GNUC_UNUSED) {
    const GsZone *zone = zone_load("Europe/London", JULY_2025, NOWHERE, NULL);
    const int64_t summer_time_ends = 1761440400000;
    assert_int_equal(gs_zone_offset(zone, summer_time_ends - 1), 3600);
    assert_int_equal(gs_zone_offset(zone, summer_time_ends), 0);
    assert_int_equal(gs_zone_offset(zone, JULY_2025 + MAX_DURATION), 3600);
    assert_int_equal(gs_zone_offset(zone, JULY_2025 + MAX_DURATION - 150 * GS_DAY), 0);
}

static void the_hosts_zone_and_posix_rules_are_unknown(void **state G_GNUC_UNUSED) {
    static const char *const names[] = {"localtime", "/etc/localtime", "Europe/../UTC",
                                        "Europe",    "FOO3",           "",
                                        "GMT+19",    "europe/london",  "\xFF"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(Diagnostic) error = NULL;
        assert_null(zone_load(names[i], JULY_2025, NOWHERE, &error));
        assert_non_null(strstr(error->cause, "unknown time zone"));
    }
}

// Each line: expression, zone, start, and Spring 6.2.19's next five firings, "never" or "invalid".
static char *answer(char **columns) {
    g_autofree char *error = NULL;
    g_autofree GsCron *cron = gs_cron_parse(columns[0], &error);
    if (!cron)
        return g_strdup("invalid");
    int64_t at = 0;
    assert_true(instant_parse(columns[2], NOWHERE, &at, NULL));
    const GsZone *zone = zone_load(columns[1], JULY_2025 - 1000 * GS_DAY, NOWHERE, NULL);
    GString *text = g_string_new("");
    for (int i = 0; i < 5 && (at = gs_cron_next(cron, zone, at)) != GS_FOREVER; i++) {
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(at / GS_SECOND);
        g_autofree char *iso = g_date_time_format_iso8601(time);
        g_string_append_printf(text, "%s%s", i ? " " : "", iso);
    }
    return g_string_free(text->len ? text : g_string_assign(text, "never"), FALSE);
}

static void firings_agree_with_real_spring(void **path) {
    g_autofree char *table = NULL;
    assert_true(g_file_get_contents(*path, &table, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(table), "\n", -1);
    assert_true(g_strv_length(lines) >= 500);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) columns = g_strsplit(*line, "\t", -1);
        g_autofree char *ours = answer(columns);
        if (!g_str_equal(ours, columns[3]))
            fail_msg("%s\nbut we say %s", *line, ours);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_mean_what_they_mean_to_java),
        cmocka_unit_test(changes_are_exact_to_the_end_of_the_longest_life),
        cmocka_unit_test(the_hosts_zone_and_posix_rules_are_unknown),
        cmocka_unit_test_prestate(firings_agree_with_real_spring,
                                  "harness/support/zones/tests/cron.tsv"),
        cmocka_unit_test_prestate(firings_agree_with_real_spring,
                                  "harness/support/zones/tests/cron_awkward.tsv"),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
