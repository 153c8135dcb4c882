// The stop phases, highest first. Each is a latch with a count of its own members.
#include "sim/spring/parts.h"

// Members that are not among the scenario's beans.
enum { WEB_DRAIN = -10, WEB_STOP = -11, WEB_RELEASE = -12 };

typedef struct {
    int bean;
    int64_t phase;
} Member;

typedef struct {
    GsContext *context;
    bool *asked;
    int outstanding; // completions that the latch still needs, less those that come at once
} Stopper;

static bool is_member(const GsContext *context, int bean) {
    const GsBeanKind *kind = gs_bean_kind(&context->beans[bean]);
    return kind->stop != NULL && (kind->joins_phase == NULL || kind->joins_phase(context, bean));
}

// Boot gives every web server the same two phases.
static void add_web_members(const GsContext *context, GArray *members) {
    enum { LOWERED_BY = 1024 };
    bool lowered = gs__holds(context, GS_RULE_WEB_PHASES_LOWERED);
    Member web[] = {{WEB_DRAIN, INT32_MAX - (lowered ? LOWERED_BY : 0)},
                    {WEB_STOP, INT32_MAX - (lowered ? 2 * LOWERED_BY : 1)}};
    g_array_append_vals(members, web, G_N_ELEMENTS(web));
    if (context->scenario->spring.web_server->release != NULL)
        g_array_append_vals(members, &(Member){WEB_RELEASE, 0}, 1);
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
    if (context->web_pool != GS_NONE)
        add_web_members(context, members);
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

// Returns whether the member counts the latch down later, and not before the hook goes on.
static bool plan_web_member(GsContext *context, int member) {
    const GsBeanKind *server = context->scenario->spring.web_server;
    if (member == WEB_STOP)
        return server->stop(context, GS_WEB_SERVER);
    if (member == WEB_RELEASE) {
        server->release(context, GS_WEB_SERVER);
        return false;
    }
    return gs_web_is_graceful(context->scenario) && server->drain(context, GS_WEB_SERVER);
}

static void ask(Stopper *stopper, int index) {
    GsContext *context = stopper->context;
    if (stopper->asked[index])
        return;
    stopper->asked[index] = true;
    for (int other = 0; other < (int)context->scenario->bean_count; other++)
        if (depends_on(&context->beans[other], index) && is_member(context, other))
            ask(stopper, other);
    stopper->outstanding -= !gs_bean_kind(&context->beans[index])->stop(context, index);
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
    for (int i = 0; i < count; i++)
        if (members[i].bean < 0)
            stopper->outstanding -= !plan_web_member(context, members[i].bean);
        else
            ask(stopper, members[i].bean);
    gs__plan_step(context, GS_STEP_LATCH_WAIT, GS_SPAN_PHASE, GS_NONE)->hidden = true;

    GsPlanStep *steps = (GsPlanStep *)context->steps->data;
    bool shows_something = false;
    for (int i = latch; i < (int)context->steps->len; i++) {
        // A member that blocks on a latch of its own keeps that.
        steps[i].latch = steps[i].latch == GS_NONE ? latch : steps[i].latch;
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
