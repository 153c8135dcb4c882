#include "reports/views/allowed.h"

Allowed *allowed_outcomes(const GsScenario *scenario, const GsCheck *checks, size_t count) {
    Allowed *allowed = g_new0(Allowed, scenario->task_count);
    for (const GsCheck *check = checks; check < checks + count; check++) {
        if (check->kind != GS_CHECK_OUTCOME)
            continue;
        Allowed *task = &allowed[check->expectation->task];
        // A check that held accepts whatever happened, by `safe` or `tolerate` too.
        unsigned outcomes = check->passed ? ~0U : check->expectation->outcomes;
        task->outcomes = task->is_asserted ? task->outcomes & outcomes : outcomes;
        task->is_asserted = true;
    }
    for (int task = 0; task < (int)scenario->task_count; task++)
        for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++)
            allowed[task].outcomes |= gs_is_risk(scenario, task, outcome) ? 0 : 1U << outcome;
    return allowed;
}
