#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "sim/fleet/rollout.h"

enum { START_TAKES = 40, EXIT_TAKES = 7, MOST = 8 };

// Plays a rollout from time 0, in which replica n takes n + 1 times EXIT_TAKES to exit.
static void roll(GsReplicas replicas, int only, bool crash, GsTurn *turns) {
    replicas.start_takes = START_TAKES;
    replicas.stops = only == GS_EVERY_REPLICA ? only : only + 1;
    gs__rollout_begin(&replicas, only, crash, 0, turns);
    for (int i = 0; i < replicas.count; i++)
        if (turns[i].stop_at != GS_FOREVER)
            gs__rollout_exited(&replicas, i, turns[i].stop_at + (i + 1) * EXIT_TAKES, turns);
}

static void assert_turns(GsReplicas replicas, int only, bool crash, const char *expected) {
    GsTurn turns[MOST];
    roll(replicas, only, crash, turns);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < replicas.count; i++) {
        if (turns[i].stop_at == GS_FOREVER) {
            g_string_append(text, "- ");
        } else {
            g_string_append_printf(text, "%d>%d ", (int)turns[i].stop_at,
                                   (int)turns[i].replaced_at);
        }
    }
    assert_string_equal(g_strchomp(text->str), expected);
}

static void a_rolling_update_goes_at_the_pace_it_is_allowed(void **state G_GNUC_UNUSED) {
    int all = GS_EVERY_REPLICA;
    assert_turns((GsReplicas){.count = 3, .max_surge = 1}, all, false, "0>0 40>40 80>80");
    assert_turns((GsReplicas){.count = 2, .max_unavailable = 1}, all, false, "0>40 40>80");
    assert_turns((GsReplicas){.count = 4, .max_surge = 1, .max_unavailable = 1}, all, false,
                 "0>40 40>40 40>80 80>80");
}

static void the_other_strategies_wait_for_exits(void **state G_GNUC_UNUSED) {
    assert_turns((GsReplicas){.count = 2, .strategy = GS_RECREATE}, GS_EVERY_REPLICA, false,
                 "0>54 0>54");
    assert_turns((GsReplicas){.count = 2, .strategy = GS_ONE_BY_ONE}, GS_EVERY_REPLICA, false,
                 "0>47 47>101");
}

static void one_pod_or_a_crash_does_not_surge(void **state G_GNUC_UNUSED) {
    assert_turns((GsReplicas){.count = 3, .max_surge = 1}, 1, false, "- 0>40 -");
    assert_turns((GsReplicas){.count = 2, .strategy = GS_ONE_BY_ONE}, 0, false, "0>47 -");
    assert_turns((GsReplicas){.count = 2, .max_surge = 1}, GS_EVERY_REPLICA, true, "0>54 0>54");
}

static void assert_within_limits(GsReplicas replicas) {
    GsTurn turns[MOST];
    roll(replicas, GS_EVERY_REPLICA, false, turns);
    for (GsInstant now = -START_TAKES; now <= MOST * START_TAKES; now += START_TAKES) {
        int ready = 0;
        int existing = 0;
        for (int i = 0; i < replicas.count; i++) {
            assert_in_range(turns[i].replaced_at, 0, MOST * START_TAKES);
            ready += (turns[i].stop_at > now) + (turns[i].replaced_at <= now);
            existing += (turns[i].stop_at > now) + (turns[i].replaced_at - START_TAKES <= now);
        }
        assert_true(ready >= replicas.count - replicas.max_unavailable);
        assert_true(existing <= replicas.count + replicas.max_surge);
    }
}

static void every_rolling_update_ends_within_its_limits(void **state G_GNUC_UNUSED) {
    for (int count = 1; count <= MOST; count++) {
        for (int limits = 1; limits < 100; limits++) {
            assert_within_limits((GsReplicas){
                .count = count, .max_surge = limits / 10, .max_unavailable = limits % 10});
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rolling_update_goes_at_the_pace_it_is_allowed),
        cmocka_unit_test(the_other_strategies_wait_for_exits),
        cmocka_unit_test(one_pod_or_a_crash_does_not_surge),
        cmocka_unit_test(every_rolling_update_ends_within_its_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
