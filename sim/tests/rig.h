// Builds small scenarios in code. A rig starts with Boot's two pools and a plain process.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "sim/gracesim.h"

enum { SCHEDULER, EXECUTOR, RIG_ROOM = 8 };

#define S GS_SECOND

typedef struct {
    GsScenario scenario;
    GsProperties *properties;
    GsBean beans[RIG_ROOM];
    GsTask tasks[RIG_ROOM];
    GsStep steps[RIG_ROOM][RIG_ROOM]; // a task's first is its only one, unless step_count is raised
    GsTaskExpectation expectations[RIG_ROOM];
    GsResult result;
    GsSweep sweep;
    GsTuning tuning;
} Rig;

Rig *rig_new(const char *boot);
void rig_free(Rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

void rig_platform(Rig *rig, const char *kind, GsDuration grace, GsDuration pre_stop);
// Sets the flag and the period of Boot's scheduler.
void rig_await(Rig *rig, GsDuration period);
int rig_bean(Rig *rig, GsBeanType type);
// On Boot's scheduler, or for a submit its executor.
GsTask *rig_task(Rig *rig, GsTrigger trigger, GsInstant first, GsDuration period, GsDuration takes);
GsTask *rig_submit(Rig *rig, int executor, GsInstant at, int64_t count, GsDuration every,
                   GsDuration takes);
GsTaskExpectation *rig_expect(Rig *rig, int task, unsigned outcomes);

// Each replaces the rig's last result of its kind, and asserts that there is one.
const GsResult *rig_run(Rig *rig, GsInstant stop_at);
const GsResult *rig_history(Rig *rig, GsInstant stop_at);
GsSweepOptions rig_window(GsInstant from, GsInstant to);
const GsSweep *rig_sweep(Rig *rig, GsInstant from, GsInstant to);

#define assert_outcome(result, task, expected)                                                     \
    assert_string_equal(gs_outcome_name((result)->tasks[task].outcome), #expected)
// All runs, as "task start-end outcome's initial", such as "0 10-20c, 1 20-25k".
#define assert_runs(result, expected)                                                              \
    do {                                                                                           \
        g_autofree char *runs = describe_runs(result);                                             \
        assert_string_equal(runs, expected);                                                       \
    } while (0)
#define assert_setting(rig, setting, expected)                                                     \
    do {                                                                                           \
        g_autofree char *key = gs_setting_key(&(rig)->scenario, setting);                          \
        assert_non_null(key);                                                                      \
        assert_string_equal(key, expected);                                                        \
    } while (0)

char *describe_runs(const GsResult *result);

#define TEST(name) static void name(void **state G_GNUC_UNUSED)
