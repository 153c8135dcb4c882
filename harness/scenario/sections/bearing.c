// A doubt about a setting stands only where the scenario has work that the setting could affect.
#include "harness/scenario/sections/reader.h"

static bool is_request(const GsTask *task) { return task->trigger == GS_REQUEST; }

static const struct {
    const char *subject; // a glob
    bool (*affects)(const GsTask *task);
    bool needs_sources; // a scenario written by hand does not say all that its tasks use
} bearings[] = {
    {"spring.web-threads", is_request, false},
    {"server.*", is_request, true},
};

static bool affects_any(const GsScenario *model, bool (*affects)(const GsTask *task)) {
    for (size_t i = 0; i < model->task_count; i++)
        if (model->tasks[i].trigger != GS_SWITCHED_OFF && affects(&model->tasks[i]))
            return true;
    return false;
}

static bool has_bearing(const Scenario *scenario, const Finding *finding) {
    if (finding->kind != FINDING_UNMODELLED_SETTING || !finding->subject)
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(bearings); i++)
        if (g_pattern_match_simple(bearings[i].subject, finding->subject) &&
            (!bearings[i].needs_sources || scenario_is_imported(scenario)))
            return affects_any(&scenario->model, bearings[i].affects);
    return true;
}

void drop_doubts_without_bearing(Scenario *scenario) {
    for (guint i = scenario->findings->len; i-- > 0;)
        if (!has_bearing(scenario, scenario->findings->pdata[i]))
            g_ptr_array_remove_index(scenario->findings, i);
}
