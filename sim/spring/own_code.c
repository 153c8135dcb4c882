// The application's own code in the shutdown: listeners, stop and destroy methods, and JVM hooks.
#include "sim/spring/parts.h"

static void list(GArray *all, GsShutdownPoint point, GsOwnCodeKind kind, int subject) {
    GsOwnCode code = {point, kind, subject};
    if (point.kind != GS_NO_POINT && point.kind != GS_AT_INTERRUPT)
        g_array_append_val(all, code);
}

GArray *gs__list_own_code(const GsContext *context) {
    const GsTask *tasks = context->scenario->tasks;
    int count = (int)context->scenario->task_count;
    GArray *all = g_array_new(false, false, sizeof(GsOwnCode));
    for (int task = 0; task < count; task++)
        list(all, tasks[task].stop_flag.set_at, GS_SETS_FLAG, task);
    for (int task = 0; task < count; task++)
        list(all, tasks[task].cancelled_at, GS_CANCELS_TASK, task);
    for (int task = 0; task < count; task++)
        if (tasks[task].trigger != GS_SWITCHED_OFF)
            list(all, tasks[task].cancel.at, GS_CANCELS_FUTURE, task);
    for (int task = 0; task < count; task++)
        list(all, tasks[task].at_stop, GS_RUNS_TASK, task);
    for (int bean = 0; bean < (int)context->scenario->bean_count; bean++)
        if (gs_bean_is(&context->beans[bean], GS_HAS_POOL_SETTINGS))
            list(all, context->beans[bean].pool.stopped_at, GS_STOPS_POOL, bean);
    return all;
}

bool gs__point_is_used(const GsContext *context, GsShutdownPoint point) {
    for (guint i = 0; i < context->own_code->len; i++)
        if (gs_same_point(g_array_index(context->own_code, GsOwnCode, i).point, point))
            return true;
    return false;
}

void gs__plan_scheduled_cancel(GsContext *context, int bean) {
    gs__plan_cancel(context, bean)->interrupts =
        !gs__holds(context, GS_RULE_CANCEL_WITHOUT_INTERRUPT);
}

static void plan_task(GsContext *context, int task, int owner) {
    GsAwaits awaits = context->scenario->tasks[task].awaits;
    if (awaits.tasks.count > 0) {
        GsPlanStep *step = gs__plan_step(context, GS_STEP_AWAIT_TASKS, GS_SPAN_AWAIT, owner);
        step->task = task;
        step->period = awaits.at_most;
        step->setting = (GsSetting){GS_SETTING_AWAITS, task};
    }
    gs__plan_step(context, GS_STEP_RUN, GS_SPAN_RUN, owner)->task = task;
}

void gs__plan_own_code(GsContext *context, GsOwnCode code) {
    int owner = code.point.kind >= GS_AT_STOP_OF ? code.point.bean : GS_NONE;
    GsPlanStep *step = NULL;
    switch (code.kind) {
    case GS_SETS_FLAG:
        step = gs__plan_step(context, GS_STEP_SET_FLAG, GS_SPAN_RUN, owner);
        step->task = code.subject;
        step->hidden = true;
        break;
    case GS_CANCELS_TASK:
        gs__plan_scheduled_cancel(context, owner);
        break;
    case GS_CANCELS_FUTURE:
        step = gs__plan_step(context, GS_STEP_CANCEL_TASK, GS_SPAN_CANCEL, owner);
        step->task = code.subject;
        step->interrupts = context->scenario->tasks[code.subject].cancel.interrupts;
        step->hidden = true;
        break;
    case GS_RUNS_TASK:
        owner = code.point.kind == GS_AT_JVM_HOOK ? context->scenario->tasks[code.subject].executor
                                                  : owner;
        plan_task(context, code.subject, owner);
        break;
    case GS_STOPS_POOL:
        gs__plan_pool_stop(context, code.subject);
        break;
    }
}

void gs__plan_point(GsContext *context, GsShutdownPoint point) {
    for (guint i = 0; i < context->own_code->len; i++) {
        GsOwnCode code = g_array_index(context->own_code, GsOwnCode, i);
        if (gs_same_point(code.point, point))
            gs__plan_own_code(context, code);
    }
}
