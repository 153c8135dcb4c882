#include "reports/views/cause.h"
#include "reports/views/measures.h"
#include "reports/views/sweep.h"

static json_t *shares_json(const double *shares) {
    json_t *json = json_object();
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++)
        if (shares[outcome] > 0)
            json_object_set_new(json, gs_outcome_name(outcome), json_real(shares[outcome]));
    return json;
}

static json_t *windows_json(const GsTaskSweep *task) {
    json_t *windows = json_array();
    for (size_t i = 0; i < task->window_count; i++) {
        const GsWindow *window = &task->windows[i];
        json_array_append_new(windows, json_pack("{so so ss}", "from_ms", json_amount(window->from),
                                                 "to_ms", json_amount(window->to), "outcome",
                                                 gs_outcome_name(window->outcome)));
    }
    return windows;
}

static json_t *stop_json(const Subject *subject, const GsSweep *sweep, GsInstant stop_at,
                         GsLife life) {
    g_autofree char *replay = sweep_replay(subject, sweep, stop_at, life);
    return json_pack("{so ss? ss}", "stop_ms", json_amount(stop_at), "life",
                     sweep->lives > 0 || life != 1 ? life_word(life).text : NULL, "replay", replay);
}

static json_t *worst_json(const Subject *subject, const GsSweep *sweep, int task) {
    const GsWorstCase *worst = &sweep->tasks[task].worst;
    if (worst->result.outcome == GS_IDLE)
        return json_null();
    json_t *json = stop_json(subject, sweep, worst->stop_at, worst->life);
    json_object_update_new(json, outcome_json(subject->scenario, task, &worst->result));
    return json;
}

static json_t *task_json(const Subject *subject, const GsSweep *sweep, int index,
                         double deploys_per_week) {
    const GsTaskSweep *task = &sweep->tasks[index];
    json_t *json = json_pack(
        "{so so so sf s[ff] sf sb so so sb}", "share", shares_json(task->share), "startup_share",
        shares_json(task->startup_share), "steady_share", shares_json(task->steady_share),
        "harmful_share", task->harmful_share, "harmful_interval", task->harmful_low,
        task->harmful_high, "harmed_share", task->harmed_share, "exercised", task->exercised,
        "worst", worst_json(subject, sweep, index), "windows", windows_json(task), "windows_cut",
        task->windows_cut);
    if (deploys_per_week > 0)
        json_object_set_new(json, "losses_per_year",
                            json_real(yearly(task->harmful_share, deploys_per_week)));
    json_object_set_new(json, "at_risk", json_boolean(is_at_risk(task)));
    static const char *const shares[] = {"share",          "startup_share",    "steady_share",
                                         "harmful_share",  "harmful_interval", "harmed_share",
                                         "losses_per_year"};
    for (size_t i = 0; lacks_rate(subject->scenario, index) && i < G_N_ELEMENTS(shares); i++)
        if (json_object_get(json, shares[i]))
            json_object_set_new(json, shares[i], json_null());
    return json;
}

static json_t *measure_json(const Subject *subject, const GsSweep *sweep,
                            const GsMeasureSweep *figures) {
    json_t *json =
        json_pack("{so sf}", "worst", json_amount(figures->worst), "mean", figures->mean);
    json_object_update_new(json, stop_json(subject, sweep, figures->worst_at, figures->worst_life));
    return json;
}

json_t *sweep_json(const Subject *subject, const GsSweep *sweep, double deploys_per_week) {
    const GsScenario *scenario = subject->scenario;
    json_t *tasks = json_object();
    bool windows_cut = false;
    for (int i = 0; i < (int)sweep->task_count; i++) {
        json_object_set_new(tasks, scenario->tasks[i].name,
                            task_json(subject, sweep, i, deploys_per_week));
        windows_cut |= sweep->tasks[i].windows_cut;
    }
    json_t *entry = subject_json(subject);
    put_checks(entry, sweep_checks(subject, sweep));
    json_object_update_new(
        entry, json_pack("{sb si so so so so so}", "exact", sweep->exact, "lives", sweep->lives,
                         "sample_step_ms", json_amount(sweep->sample_step), "from_ms",
                         json_amount(sweep->from), "to_ms", json_amount(sweep->to),
                         "steady_from_ms", json_amount(sweep->steady_from), "clock_start_ms",
                         json_amount(scenario->clock_start)));
    json_object_update_new(
        entry, json_pack("{so so so}", "exact_until_ms", json_amount(sweep->exact_until),
                         "sampled_stops", json_amount(sweep->sampled_stops), "quantile",
                         sweep->quantile > 0 ? json_real(sweep->quantile) : json_null()));
    json_object_update_new(entry, json_pack("{so so sf sb so}", "longest_stop_ms",
                                            json_amount(sweep->longest_stop), "longest_stop",
                                            stop_json(subject, sweep, sweep->longest_stop_at,
                                                      sweep->longest_stop_life),
                                            "sigkill_share", sweep->sigkill_share, "windows_cut",
                                            windows_cut, "tasks", tasks));
    for (size_t i = 0; i < scenario->measure_count; i++)
        put_measure(entry, scenario, &scenario->measures[i],
                    measure_json(subject, sweep, &sweep->measures[i]));
    return entry;
}
