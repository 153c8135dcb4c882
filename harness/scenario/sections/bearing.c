// A doubt about a setting stands only where the scenario has work that the setting could affect.
#include "harness/scenario/sections/reader.h"

static bool serves_requests(const GsScenario *model) {
    for (size_t i = 0; i < model->task_count; i++)
        if (model->tasks[i].trigger == GS_REQUEST)
            return true;
    return false;
}

static bool has_bearing(const Scenario *scenario, const Finding *finding) {
    return finding->kind != FINDING_UNMODELLED_SETTING ||
           g_strcmp0(finding->subject, "spring.web-threads") != 0 ||
           serves_requests(&scenario->model);
}

void drop_doubts_without_bearing(Scenario *scenario) {
    for (guint i = scenario->findings->len; i-- > 0;)
        if (!has_bearing(scenario, scenario->findings->pdata[i]))
            g_ptr_array_remove_index(scenario->findings, i);
}
