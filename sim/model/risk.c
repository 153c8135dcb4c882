#include "sim/model/risk.h"

bool gs_makes_up_firings(const GsTask *task) {
    return task->trigger == GS_FIXED_RATE || task->trigger == GS_FIXED_DELAY;
}

static bool forbids_dropping(const GsTaskExpectation *expected) {
    const bool lists_others =
        expected->outcomes != 0 && !expected->safe && !(expected->outcomes & 1U << GS_DROPPED);
    return lists_others || expected->dropped == 0;
}

bool gs_is_risk(const GsScenario *scenario, int task, GsOutcome outcome) {
    if (outcome != GS_DROPPED || !gs_makes_up_firings(&scenario->tasks[task]))
        return gs_outcome_harmful(outcome);
    for (size_t i = 0; i < scenario->expect.task_count; i++)
        if (scenario->expect.tasks[i].task == task && forbids_dropping(&scenario->expect.tasks[i]))
            return true;
    return false;
}
