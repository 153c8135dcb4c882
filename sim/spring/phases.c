// The stop phases, highest first. Each is a latch with a count of its own members.
#include "sim/kafka/consumer.h"
#include "sim/spring/beans.h"
#include "sim/spring/close.h"

// Members that are not among the scenario's beans.
enum { WEB_DRAIN = -10, WEB_STOP = -11 };

typedef struct {
    int bean;
    int64_t phase;
} Member;

typedef struct {
    GsContext *context;
    bool *asked;
    int outstanding; // completions that the latch still needs, less those that come at once
} Stopper;

static bool is_member(const GsContext *context, int index) {
    const GsBean *bean = &context->beans[index];
    if (bean->consumer != NULL)
        return bean->consumer->stopped_by == GS_STOPPED_IN_PHASE;
    bool pool = gs__is_thread_pool(bean) || bean->type == GS_SIMPLE_SCHEDULER;
    return bean->type == GS_LIFECYCLE || (pool && gs__holds(context, GS_RULE_POOLS_JOIN_PHASES));
}

// In the order of their definitions: the application's, Boot's executor, its scheduler, the server.
static GArray *list_members(const GsContext *context) {
    static const GsBeanRole roles[] = {GS_APPLICATION_BEAN, GS_BOOT_EXECUTOR, GS_BOOT_SCHEDULER};
    GArray *members = g_array_new(false, false, sizeof(Member));
    for (size_t role = 0; role < G_N_ELEMENTS(roles); role++) {
        for (int bean = 0; bean < (int)context->scenario->bean_count; bean++) {
            if (context->beans[bean].role == roles[role] && is_member(context, bean)) {
                Member member = {bean, context->beans[bean].phase};
                g_array_append_val(members, member);
            }
        }
    }
    if (context->web_pool != GS_NONE) {
        Member web[] = {{WEB_DRAIN, gs__web_drain_phase(context)},
                        {WEB_STOP, gs__web_stop_phase(context)}};
        g_array_append_vals(members, web, G_N_ELEMENTS(web));
    }
    return members;
}

static int highest_first(const void *a, const void *b) {
    int64_t first = ((const Member *)a)->phase;
    int64_t second = ((const Member *)b)->phase;
    return (first < second) - (first > second);
}

static bool depends_on(const GsBean *bean, int other) {
    for (size_t i = 0; i < bean->depends_on.count; i++)
        if (bean->depends_on.items[i] == other)
            return true;
    return false;
}

// Returns whether the bean counts the latch down later, and not before the hook goes on.
static bool plan_stop(GsContext *context, int index) {
    const GsBean *bean = &context->beans[index];
    if (gs__is_late(bean))
        return false;
    gs__plan_closing(context, index);
    if (bean->consumer != NULL) {
        gs__plan_step(context, GS_STEP_MEMBER_CONSUMER, GS_SPAN_MEMBER, index);
        return true;
    }
    if (bean->type != GS_LIFECYCLE) {
        GsBeanPools pools = context->pools_of[index];
        GsPlanStep *step = gs__plan_pool_step(context, GS_STEP_MEMBER_QUIET, pools.fixed_delay);
        // In these releases isRunning() looks at the trigger thread alone.
        if (gs__holds(context, GS_RULE_VIRTUAL_DELAY_MISSES_PHASE))
            step->vital = pools.triggers;
        return true;
    }
    GsPlanStepKind kind = bean->stop_blocks ? GS_STEP_SLEEP : GS_STEP_MEMBER_TIMED;
    gs__plan_step(context, kind, GS_SPAN_MEMBER, index)->period = bean->stop_takes;
    return !bean->stop_blocks;
}

static void ask(Stopper *stopper, int index) {
    GsContext *context = stopper->context;
    if (stopper->asked[index])
        return;
    stopper->asked[index] = true;
    for (int other = 0; other < (int)context->scenario->bean_count; other++)
        if (depends_on(&context->beans[other], index) && is_member(context, other))
            ask(stopper, other);
    stopper->outstanding -= !plan_stop(context, index);
}

static void plan_phase(Stopper *stopper, const Member *members, int count) {
    GsContext *context = stopper->context;
    int latch = (int)context->steps->len;
    gs__plan_step(context, GS_STEP_LATCH, GS_SPAN_PHASE, GS_NONE);
    stopper->outstanding = count;
    for (int i = 0; i < count; i++) {
        // Already stopped in an earlier phase, as a dependent.
        stopper->outstanding -= members[i].bean >= 0 && stopper->asked[members[i].bean];
    }
    for (int i = 0; i < count; i++) {
        if (members[i].bean == WEB_DRAIN) {
            stopper->outstanding -= !gs__plan_web_drain(context);
        } else if (members[i].bean == WEB_STOP) {
            gs__plan_web_stop(context);
            stopper->outstanding--;
        } else {
            ask(stopper, members[i].bean);
        }
    }
    gs__plan_step(context, GS_STEP_LATCH_WAIT, GS_SPAN_PHASE, GS_NONE)->hidden = true;

    GsPlanStep *steps = (GsPlanStep *)context->steps->data;
    bool shows_something = false;
    for (int i = latch; i < (int)context->steps->len; i++) {
        steps[i].latch = latch;
        steps[i].phase = members[0].phase;
        if (steps[i].span == GS_SPAN_PHASE) {
            steps[i].period = gs_phase_timeout(context->scenario);
            steps[i].setting.kind = GS_SETTING_PHASE_TIMEOUT;
        } else {
            shows_something |= !steps[i].hidden;
        }
    }
    steps[latch].members = stopper->outstanding;
    steps[latch].hidden = !shows_something;
}

void gs__plan_phases(GsContext *context) {
    g_autoptr(GArray) sorted = list_members(context);
    g_array_sort(sorted, highest_first); // stable
    const Member *members = (const Member *)sorted->data;
    g_autofree bool *asked = g_new0(bool, context->scenario->bean_count + 1);
    Stopper stopper = {.context = context, .asked = asked};
    for (guint first = 0, end = 0; first < sorted->len; first = end) {
        while (end < sorted->len && members[end].phase == members[first].phase)
            end++;
        plan_phase(&stopper, &members[first], (int)(end - first));
    }
}
