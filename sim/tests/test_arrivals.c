#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>
#include <glib.h>

#include "sim/model/consumer.h"

static void the_backlog_is_there_at_once_and_the_rest_come_evenly(G_GNUC_UNUSED void **state) {
    GsArrivals arrivals = {.backlog = 2, .messages = 3, .per = GS_SECOND, .count = 6};
    const GsInstant expected[] = {0, 0, 333, 666, 1000, 1333, GS_FOREVER};
    for (size_t message = 0; message < G_N_ELEMENTS(expected); message++)
        assert_int_equal(gs_arrival(&arrivals, (int64_t)message), expected[message]);
}

static void the_count_by_an_instant_matches_the_arrivals(G_GNUC_UNUSED void **state) {
    for (int64_t messages = 0; messages < 12; messages++) {
        for (GsDuration per = 1; per < 12; per++) {
            GsArrivals arrivals = {.backlog = 1, .messages = messages, .per = per, .count = 90};
            for (GsInstant by = 0; by < 40; by++) {
                int64_t arrived = gs_arrived(&arrivals, by);
                assert_true(gs_arrival(&arrivals, arrived - 1) <= by);
                assert_true(gs_arrival(&arrivals, arrived) > by);
            }
        }
    }
}

static void extreme_rates_saturate(G_GNUC_UNUSED void **state) {
    GsArrivals flood = {.messages = 999999999, .per = 1, .count = GS_FOREVER};
    GsArrivals trickle = {.messages = 1, .per = 36500 * GS_DAY, .count = GS_FOREVER};
    assert_in_range(gs_arrived(&flood, 36500 * GS_DAY), GS_FOREVER - 1, GS_FOREVER);
    assert_int_equal(gs_arrival(&trickle, 100000000), GS_FOREVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_backlog_is_there_at_once_and_the_rest_come_evenly),
        cmocka_unit_test(the_count_by_an_instant_matches_the_arrivals),
        cmocka_unit_test(extreme_rates_saturate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
