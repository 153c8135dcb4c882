#include "harness/verify/soak/generate_work.h"

#include <string.h>

HandOffs plan_hand_offs(Draft *draft, int task_count) {
    HandOffs plan = {.task_count = task_count};
    for (int task = 0; task < task_count; task++) {
        plan.giver[task] = task > 0 && chance(draft, 25) ? roll(draft, 0, task - 1) : -1;
        plan.delayed[task] = chance(draft, 25);
    }
    return plan;
}

void say_hand_offs(Draft *draft, const HandOffs *plan, int task) {
    SAY(draft, "hands-off: [");
    for (int target = 0; target < plan->task_count; target++) {
        if (plan->giver[target] != task)
            continue;
        SAY(draft, "{task: t%d, at: %s, ", target, ONE_OF(draft, "start", "end", "end", "unknown"));
        maybe_number(draft, 40, "count", 1, 4);
        maybe_time(draft, plan->delayed[target] ? 100 : 0, "delay", 1, 30);
        maybe_flag(draft, plan->delayed[target] ? 0 : 90, "waits");
        SAY(draft, "}, ");
    }
    SAY(draft, "], ");
}

static bool is_lifecycle(const Draft *draft, int bean) {
    g_autofree char *opening = g_strdup_printf("b%d: {type: SmartLifecycle", bean);
    return strstr(draft->text->str, opening) != NULL;
}

void say_point(Draft *draft, const char *key) {
    if (draft->bean_count == 0 || chance(draft, 40)) {
        SAY(draft, "%s: %s, ", key,
            ONE_OF(draft, "context-closed", "context-closed-first", "shutdown-hook"));
        return;
    }
    int bean = roll(draft, 0, draft->bean_count - 1);
    SAY(draft, "%s: {%s: b%d}, ", key,
        is_lifecycle(draft, bean) && chance(draft, 80) ? "stop" : "destroy", bean);
}

void maybe_stop_flag(Draft *draft, int percent) {
    if (!chance(draft, percent))
        return;
    SAY(draft, "stop-flag: {");
    if (chance(draft, 20))
        SAY(draft, "set-at: interrupt, ");
    else
        say_point(draft, "set-at");
    if (chance(draft, 50))
        maybe_number(draft, 80, "checks", 1, 6);
    else
        maybe_time(draft, 80, "checked-every", 0, 10);
    SAY(draft, "}, ");
}

void maybe_repeats(Draft *draft, int percent) {
    if (!chance(draft, percent))
        return;
    SAY(draft, "repeats: {");
    maybe_number(draft, 100, "attempts", 2, 4);
    maybe_time(draft, 100, "delay", 0, 10);
    maybe_number(draft, 50, "multiplier", 1, 2);
    SAY(draft, "}, ");
}

void maybe_cancel(Draft *draft, int percent) {
    if (!chance(draft, percent))
        return;
    SAY(draft, "cancel: {");
    say_point(draft, "at");
    maybe_flag(draft, 80, "interrupts");
    SAY(draft, "}, ");
}

void maybe_awaits(Draft *draft, int percent, int task, int task_count) {
    if (task_count == 1 || !chance(draft, percent))
        return;
    SAY(draft, "awaits: {tasks: [t%d], ", (task + roll(draft, 1, task_count - 1)) % task_count);
    maybe_time(draft, 60, "at-most", 0, 30);
    SAY(draft, "}, ");
}
