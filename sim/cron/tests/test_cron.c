#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <string.h>

#include "sim/cron/cron.h"
#include "sim/model/duration.h"

static const GsZone UTC = {.name = "UTC"};

// Lord Howe Island in 2025: back half an hour on 5 April, and forward on 4 October, in UTC.
static const GsZoneChange HALF_HOUR_CHANGES[] = {{1743865200, 37800}, {1759591800, 39600}};
static const GsZone LORD_HOWE = {"Australia/Lord_Howe", 39600, HALF_HOUR_CHANGES, 2};

static int64_t next(const char *expression, const GsZone *zone, int64_t after) {
    g_autofree char *error = NULL;
    g_autofree GsCron *cron = gs_cron_parse(expression, &error);
    assert_non_null(cron);
    return gs_cron_next(cron, zone, after);
}

static void fires_strictly_after_the_instant(void **state G_GNUC_UNUSED) {
    assert_int_equal(next("* * * * * *", &UTC, 0), 1000);
    assert_int_equal(next("* * * * * *", &UTC, 999), 1000);
    assert_int_equal(next("@hourly", &UTC, -1), 0);
    assert_int_equal(next(" @DAILY ", &UTC, 0), GS_DAY);
}

static void a_day_that_never_comes_is_forever(void **state G_GNUC_UNUSED) {
    assert_int_equal(next("0 0 0 30 2 *", &UTC, 0), GS_FOREVER);
    assert_int_equal(next("0 0 0 1 * MON#2", &UTC, 0), GS_FOREVER);
    assert_int_equal(next("* * * * * *", &UTC, GS_FOREVER), GS_FOREVER);
}

static void moves_forward_where_spring_would_not(void **state G_GNUC_UNUSED) {
    static const char *const expressions[] = {"0 15 * * * *", "0 0 * * * *", "0 15 1 * * *",
                                              "0 0 12 L-30 * *"};
    for (size_t i = 0; i < G_N_ELEMENTS(expressions); i++) {
        int64_t at = HALF_HOUR_CHANGES[0].at * GS_SECOND - GS_DAY;
        for (int firings = 0; firings < 60; firings++) {
            int64_t firing = next(expressions[i], &LORD_HOWE, at);
            assert_in_range(firing, at + 1, at + 70 * GS_DAY);
            at = firing;
        }
    }
}

static void a_refusal_names_the_field_and_the_cause(void **state G_GNUC_UNUSED) {
    static const char *const cases[][2] = {
        {"30 7 * * *", "did you mean '0 30 7 * * *'?"},
        {"0 0 0 * * * 2025", "has 7"},
        {"", "has 0"},
        {"@reboot", "none of Spring's macros"},
        {"0 0 24 * * *", "in the hour '24', '24' is not a number from 0 to 23"},
        {"*/0 * * * * *", "'0' is not a number of 1 or more"},
        {"0 0 0 * * FRI-MON", "runs backwards"},
        {"0 0 0 1,,2 * *", "a number is missing"},
        {"0 0 0 L3 * *", "L is followed by '3'"},
        {"0 0 0 * * L", "as in FRIL"},
        {"0 0 ? * * *", "in the hour '?'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *error = NULL;
        assert_null(gs_cron_parse(cases[i][0], &error));
        if (!strstr(error, cases[i][1]))
            fail_msg("%s: %s", cases[i][0], error);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fires_strictly_after_the_instant),
        cmocka_unit_test(a_day_that_never_comes_is_forever),
        cmocka_unit_test(moves_forward_where_spring_would_not),
        cmocka_unit_test(a_refusal_names_the_field_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
