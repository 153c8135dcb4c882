#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "reports/page/chart.h"
#include "reports/views/words.h"

static void durations_are_exact(G_GNUC_UNUSED void **state) {
    assert_string_equal(duration_word(0).text, "0s");
    assert_string_equal(duration_word(7).text, "7ms");
    assert_string_equal(duration_word(2650).text, "2.65s");
    assert_string_equal(duration_word(60007).text, "1m0.007s");
    assert_string_equal(duration_word(GS_DAY + 5 * GS_SECOND).text, "1d5s");
    assert_string_equal(duration_word(GS_FOREVER - GS_DAY).text, "forever");
    assert_string_equal(offset_word(-90000).text, "-1m30s");
    assert_string_equal(setting_word(90000).text, "90s");
    assert_string_equal(setting_word(1500).text, "1500ms");
}

static void a_share_never_rounds_to_none_or_all(G_GNUC_UNUSED void **state) {
    assert_string_equal(share_word(0).text, "0%");
    assert_string_equal(share_word(7.0 / (7 * GS_DAY)).text, "0.0000012%");
    assert_string_equal(share_word(0.5).text, "50%");
    assert_string_equal(share_word(1 - 7.0 / (7 * GS_DAY)).text, "99.9999988%");
    assert_string_equal(share_word(1).text, "100%");
}

static void a_strip_keeps_its_briefest_harm_at_any_width(G_GNUC_UNUSED void **state) {
    for (int cell = 0; cell < GS_STRIP_CELLS; cell++) {
        Strip strip = {0};
        strip.cells[cell] = 1U << GS_KILLED | 1U << GS_COMPLETED;
        for (int parts = 10; parts <= 200; parts++) {
            int killed = 0;
            for (int nth = 0; nth < parts; nth++)
                killed += strip_worst(&strip, nth, parts) == GS_KILLED;
            assert_int_equal(killed, 1);
        }
    }
}

static void an_axis_has_round_steps_and_few_labels(G_GNUC_UNUSED void **state) {
    assert_int_equal(axis_step(35 * GS_SECOND, 8), 5 * GS_SECOND);
    assert_int_equal(axis_step(7 * GS_DAY, 8), GS_DAY);
    assert_int_equal(axis_start(65000, 59000, 5000), 60000);
    for (GsDuration span = 1; span < 36500 * GS_DAY; span += span / 3 + 1)
        assert_in_range(span / axis_step(span, 8), 0, 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(durations_are_exact),
        cmocka_unit_test(a_share_never_rounds_to_none_or_all),
        cmocka_unit_test(a_strip_keeps_its_briefest_harm_at_any_width),
        cmocka_unit_test(an_axis_has_round_steps_and_few_labels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
