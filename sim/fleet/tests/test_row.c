#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "sim/fleet/row.h"

static const GsLock JVM_TIME = {.at_most = 100, .at_least = 10, .shedlock = 6};
static const GsLock DB_TIME = {.at_most = 100, .at_least = 10, .shedlock = 6, .db_time = true};

static GsClaim claim(const GsLock *lock, int pod, GsDuration skew, GsInstant since) {
    return (GsClaim){lock, pod, skew, since};
}

static GsLockRow taken_by(GsClaim holder) {
    GsLockRow row = gs__row_new();
    assert_true(gs__row_take(&row, holder));
    return row;
}

static void a_lock_is_free_at_the_instant_it_expires(void **state G_GNUC_UNUSED) {
    GsLockRow row = taken_by(claim(&JVM_TIME, 0, 0, 0));
    assert_false(gs__row_take(&row, claim(&JVM_TIME, 1, 0, 99)));
    assert_false(gs__row_take(&row, claim(&JVM_TIME, 0, 0, 99)));
    assert_true(gs__row_take(&row, claim(&JVM_TIME, 1, 0, 100)));
}

static void an_unlock_keeps_the_least_time(void **state G_GNUC_UNUSED) {
    GsClaim first = claim(&JVM_TIME, 0, 0, 0);
    GsLockRow quick = taken_by(first);
    GsLockRow slow = quick;
    gs__row_release(&quick, first, 3);
    gs__row_release(&slow, first, 30);
    assert_int_equal(gs__row_free_at(&quick, first), 10);
    assert_int_equal(gs__row_free_at(&slow, first), 30);
}

static void skew_moves_the_expiry_only_under_the_jvms_time(void **state G_GNUC_UNUSED) {
    GsLockRow row = taken_by(claim(&JVM_TIME, 0, 7, 0));
    assert_int_equal(gs__row_free_at(&row, claim(&JVM_TIME, 1, -2, 0)), 109);
    assert_int_equal(gs__row_free_at(&row, claim(&JVM_TIME, 1, 20, 0)), 87);
    row = taken_by(claim(&DB_TIME, 0, 7, 0));
    assert_int_equal(gs__row_free_at(&row, claim(&DB_TIME, 1, -2, 0)), 100);
}

static GsInstant free_after_a_late_unlock(const GsLock *lock) {
    GsClaim late = claim(lock, 0, 0, 0);
    GsLockRow row = taken_by(late);
    assert_true(gs__row_take(&row, claim(lock, 1, 0, 120)));
    gs__row_release(&row, late, 150);
    return gs__row_free_at(&row, late);
}

static void a_late_unlock_frees_anothers_lock_only_before_7(void **state G_GNUC_UNUSED) {
    assert_int_equal(free_after_a_late_unlock(&JVM_TIME), 150);
    assert_int_equal(free_after_a_late_unlock(&DB_TIME), 220);
    assert_int_equal(free_after_a_late_unlock(&(GsLock){.at_most = 100, .shedlock = 7}), 220);
}

static void keep_alive_extends_every_half_term(void **state G_GNUC_UNUSED) {
    const GsLock lock = {.at_most = 100, .keep_alive = true};
    GsClaim holder = claim(&lock, 0, 0, 5);
    GsLockRow row = taken_by(holder);
    assert_int_equal(row.extend_at, 55);
    gs__row_extend(&row);
    assert_int_equal(gs__row_free_at(&row, holder), 155);
    assert_int_equal(row.extend_at, 105);
    gs__row_release(&row, holder, 60);
    assert_int_equal(row.extend_at, GS_FOREVER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_is_free_at_the_instant_it_expires),
        cmocka_unit_test(an_unlock_keeps_the_least_time),
        cmocka_unit_test(skew_moves_the_expiry_only_under_the_jvms_time),
        cmocka_unit_test(a_late_unlock_frees_anothers_lock_only_before_7),
        cmocka_unit_test(keep_alive_extends_every_half_term),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
