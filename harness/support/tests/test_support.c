#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "harness/support/file.h"
#include "harness/support/spelling.h"
#include "harness/support/times.h"

static void durations_are_read_exactly(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *text;
        GsDuration value;
    } cases[] = {
        {"0", 0},
        {"250ms", 250},
        {"1.5s", 1500},
        {"2.18s", 2180},
        {"1.001000000000000000000000s", 1001},
        {"1m5ms", 60005},
        {"1h30m", 90 * GS_MINUTE},
        {"0.25d", 6 * GS_HOUR},
        {"36500d", MAX_DURATION},
        {"30s ", 30000},
        {"PT10M", 10 * GS_MINUTE},
        {"pt0.5s", 500},
        {"P1DT2H", 26 * GS_HOUR},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        GsDuration value = -1;
        assert_true(duration_parse(cases[i].text, NOWHERE, &value, NULL));
        assert_int_equal(value, cases[i].value);
    }
}

static void bad_durations_say_why(G_GNUC_UNUSED void **state) {
    static const char *const cases[][2] = {
        {"30", "did you mean 30s"},
        {"-1s", "negative"},
        {"0.5ms", "whole milliseconds"},
        {"36500d1ms", "limit"},
        {"99999999999999999999999d", "limit"},
        {"", "not a duration"},
        {"30m1h", "not a duration"},
        {"1m30", "not a duration"},
        {"1min", "not a duration"},
        {"P1M", "not a duration"},
        {"P1DT", "not a duration"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Diagnostic) error = NULL;
        GsDuration value = 0;
        assert_false(duration_parse(cases[i][0], NOWHERE, &value, &error));
        assert_non_null(strstr(error->cause, cases[i][1]));
    }
}

static void instants_need_an_offset(G_GNUC_UNUSED void **state) {
    int64_t instant = 0;
    assert_true(instant_parse("1970-01-01T01:00:01.001+01:00", NOWHERE, &instant, NULL));
    assert_int_equal(instant, 1001);
    assert_false(instant_parse("2025-03-30T00:30:00", NOWHERE, &instant, NULL));
    assert_false(instant_parse("2025-02-30T00:30:00Z", NOWHERE, &instant, NULL));
}

static void only_near_words_are_suggested(G_GNUC_UNUSED void **state) {
    const char *const keys[] = {"grace", "pre-stop", "fixed-delay", "fixed-rate", NULL};
    assert_string_equal(nearest_word("garce", keys), "grace");
    assert_string_equal(nearest_word("fixedDelay", keys), "fixed-delay");
    assert_string_equal(nearest_word("grace-period", keys), "grace");
    assert_null(nearest_word("fixed", keys));
    assert_null(nearest_word("timeout", keys));
}

static void the_first_error_stays_and_prints_safely(G_GNUC_UNUSED void **state) {
    g_autoptr(Diagnostic) error = NULL;
    fail_at(&error, (Place){"a.yaml", 3, 7}, "bad \"%s\"", "\033[2J");
    fail_environment(&error, NOWHERE, "later");
    g_autofree char *text = diagnostic_text(error);
    assert_string_equal(text, "a.yaml:3:7: bad \"\\x1b[2J\"");
    assert_int_equal(error->status, EXIT_BAD_INPUT);
}

static void an_endless_file_is_refused(G_GNUC_UNUSED void **state) {
    g_autoptr(Diagnostic) error = NULL;
    assert_null(file_read("/dev/zero", 1 << 20, NULL, &error));
    assert_non_null(strstr(error->cause, "1 MiB"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(durations_are_read_exactly),
        cmocka_unit_test(bad_durations_say_why),
        cmocka_unit_test(instants_need_an_offset),
        cmocka_unit_test(only_near_words_are_suggested),
        cmocka_unit_test(the_first_error_stays_and_prints_safely),
        cmocka_unit_test(an_endless_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
