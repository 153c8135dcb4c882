#include "sim/analysis/compare.h"

#include <glib.h>

#include "sim/spring/rules.h"

// Enough to show a rule's effect without sweeping every life once for each rule.
enum { LIVES_FOR_BLAME = 4 };

bool gs_task_is_worse(const GsTaskSweep *before, const GsTaskSweep *after) {
    return after->harmful_share > before->harmful_share ||
           after->harmed_share > before->harmed_share;
}

static bool same_shares(const GsTaskSweep *a, const GsTaskSweep *b) {
    for (GsOutcome outcome = 0; outcome <= GS_IDLE; outcome++)
        if (a->share[outcome] != b->share[outcome])
            return false;
    return true;
}

static GsRules rules_that_matter(const GsScenario *scenario, int task, GsRules candidates,
                                 GsSweepOptions options) {
    GsRules matter = 0;
    GsSweep as_is;
    if (candidates == 0 || gs_sweep(scenario, options, &as_is) != GS_OK)
        return matter;
    for (GsRule rule = 0; rule < GS_RULE_COUNT; rule++) {
        GsScenario reversed = *scenario;
        reversed.spring.rules ^= 1U << rule;
        GsSweep sweep;
        if (gs_rule_holds(candidates, rule) && gs_sweep(&reversed, options, &sweep) == GS_OK) {
            matter |= same_shares(&as_is.tasks[task], &sweep.tasks[task]) ? 0 : 1U << rule;
            gs_sweep_clear(&sweep);
        }
    }
    gs_sweep_clear(&as_is);
    return matter;
}

GsRules gs_rules_behind(const GsScenario *before, int before_task, const GsScenario *after,
                        int after_task, GsSweepOptions options) {
    GsRules differ = before->spring.rules ^ after->spring.rules;
    options.lives = MIN(options.lives, LIVES_FOR_BLAME);
    options.progress = NULL;
    GsRules behind = rules_that_matter(before, before_task, differ, options);
    return behind | rules_that_matter(after, after_task, differ & ~behind, options);
}
