#include "reports/views/explain.h"
#include "reports/views/run.h"

static void put(json_t *object, const char *key, json_t *value) {
    g_autofree char *valid = g_utf8_make_valid(key, -1);
    json_object_set_new(object, valid, value);
}

static json_t *settings_json(const Explanation *explanation, bool properties) {
    json_t *json = json_object();
    for (guint i = 0; i < explanation->settings->len; i++) {
        const SettingInForce *setting = &g_array_index(explanation->settings, SettingInForce, i);
        if (setting->is_property == properties && !(setting->unused && setting->is_default))
            put(json, setting->key,
                json_pack("{so so* so ss*}", "value", json_text(setting->value), "ms",
                          setting->ms ? json_integer(*setting->ms) : NULL, "origin",
                          json_text(setting->origin), "unused", setting->unused));
    }
    return json;
}

static json_t *task_json(const GsScenario *scenario, const GsTask *task,
                         const TaskAllowance *told) {
    const GsAllowance *allowance = &told->allowance;
    g_autofree char *key = gs_setting_key(scenario, allowance->cause.setting);
    g_autofree char *sentence = allowance_sentence(scenario, allowance);
    return json_pack("{so ss ss* so so so so so}", "allowance_ms",
                     json_amount(allowance->allowance), "then", gs_outcome_name(allowance->outcome),
                     "by", killed_by(allowance->cause.reason), "limited_by", json_text(key), "text",
                     json_text(sentence), "trigger", json_text(told->trigger), "executor",
                     json_text(task_pool_name(scenario, task)), "origin", json_text(told->origin));
}

static json_t *findings_json(const Explanation *explanation, bool waived) {
    json_t *list = json_array();
    for (guint i = 0; i < explanation->findings->len; i++) {
        const ShownFinding *finding = &g_array_index(explanation->findings, ShownFinding, i);
        if ((finding->waived_because != NULL) == waived)
            json_array_append_new(
                list,
                json_pack("{ss ss so so so ss so so*}", "rule", finding->rule, "severity",
                          finding->severity, "message", json_text(finding->message), "subject",
                          json_text(finding->subject), "origin", json_text(finding->origin),
                          "reason", finding->reason, "fix", json_text(finding->fix), "because",
                          waived ? json_text(finding->waived_because) : NULL));
    }
    return list;
}

static json_t *switched_off_json(const GArray *tasks) {
    json_t *list = json_array();
    for (guint i = 0; tasks && i < tasks->len; i++) {
        const SwitchedOff *task = &g_array_index(tasks, SwitchedOff, i);
        json_array_append_new(list,
                              json_pack("{so so so sb}", "task", json_text(task->name), "why",
                                        json_text(task->why), "origin", json_text(task->origin),
                                        "by_profile", task->by_profile));
    }
    return list;
}

void add_explanation_json(json_t *json, const Subject *subject, const Explanation *explanation) {
    const GsScenario *scenario = subject->scenario;
    GsDeadlines deadlines = gs_platform_deadlines(&scenario->platform);
    json_object_update_new(json, subject_json(subject));
    json_t *platform = json_object_get(json, "platform");
    put(platform, "sigterm_ms", json_amount(deadlines.sigterm));
    put(platform, "sigkill_ms", json_amount(deadlines.sigkill));
    put(platform, "signal_reaches_jvm",
        json_boolean(scenario->platform.signal_fate == GS_SIGNAL_DELIVERED));

    json_t *profiles = json_array();
    for (const char *const *profile = explanation->profiles; *profile; profile++)
        json_array_append_new(profiles, json_text(*profile));
    json_t *tasks = json_object();
    for (size_t i = 0; i < scenario->task_count; i++)
        put(tasks, scenario->tasks[i].name,
            task_json(scenario, &scenario->tasks[i], &explanation->tasks[i]));

    put(json, "profiles", profiles);
    put(json, "properties", settings_json(explanation, true));
    put(json, "settings", settings_json(explanation, false));
    put(json, "budget",
        json_pack("{so so}", "needed_ms", json_amount(explanation->needed), "timeline",
                  steps_json(scenario, &explanation->budget)));
    put(json, "tasks", tasks);
    put(json, "switched_off", switched_off_json(explanation->switched_off));
    put(json, "findings", findings_json(explanation, false));
    put(json, "waived", findings_json(explanation, true));
}
