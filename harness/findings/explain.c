#include "harness/findings/explain.h"

#include "harness/findings/checks.h"
#include "harness/findings/kafka_checks.h"
#include "harness/findings/lock_checks.h"
#include "harness/findings/settings.h"
#include "harness/scenario/waivers.h"

static void (*const checks[])(const Scenario *, GPtrArray *) = {
    check_budget,    check_signal,    check_traffic,   check_neighbours, check_awaits,
    check_pools,     check_resources, check_unawaited, check_crons,      check_properties,
    check_consumers, check_locks,     check_libraries,
};

static void run_checks(const Scenario *scenario, GPtrArray *findings) {
    for (size_t i = 0; i < G_N_ELEMENTS(checks); i++)
        checks[i](scenario, findings);
}

struct KnownWarnings {
    const Scenario *scenario;
    GPtrArray *findings;
};

KnownWarnings *known_warnings(Arena *arena, const Scenario *scenario) {
    KnownWarnings *known = ARENA_NEW(arena, KnownWarnings, 1);
    *known = (KnownWarnings){scenario,
                             arena_keep(arena, findings_new(), (GDestroyNotify)g_ptr_array_unref)};
    run_checks(scenario, known->findings);
    return known;
}

static gboolean is_same_finding(const void *left, const void *right) {
    const Finding *a = left;
    const Finding *b = right;
    return a->kind == b->kind && g_strcmp0(a->subject, b->subject) == 0;
}

int count_new_warnings(const KnownWarnings *known, const GsScenario *model) {
    Scenario candidate = *known->scenario;
    candidate.model = *model;
    g_autoptr(GPtrArray) findings = findings_new();
    run_checks(&candidate, findings);
    int count = 0;
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        count += finding_rule(finding->kind)->severity >= SEVERITY_WARNING &&
                 !reason_to_accept(&candidate, finding) &&
                 !g_ptr_array_find_with_equal_func(known->findings, finding, is_same_finding, NULL);
    }
    return count;
}

static void check_waivers(const Scenario *scenario, GPtrArray *findings) {
    for (const Waiver *waiver = scenario->waivers;
         waiver < scenario->waivers + scenario->waiver_count; waiver++) {
        guint i = 0;
        while (i < findings->len && !waiver_covers(waiver, findings->pdata[i]))
            i++;
        const char *rule = finding_rule(waiver->kind)->name;
        if (i == findings->len && !finding_needs_verdict(waiver->kind))
            finding_add(findings, FINDING_UNUSED_WAIVER, rule, waiver->place,
                        "the waiver of %s matches no finding", rule);
    }
}

static int by_importance(const void *left, const void *right, void *scenario) {
    const Finding *a = *(const Finding *const *)left;
    const Finding *b = *(const Finding *const *)right;
    int waived = (reason_to_accept(scenario, a) != NULL) - (reason_to_accept(scenario, b) != NULL);
    int severity = (int)finding_rule(b->kind)->severity - (int)finding_rule(a->kind)->severity;
    return waived ? waived : severity ? severity : (int)a->kind - (int)b->kind;
}

static void list_findings(const Origins *origins, GArray *shown) {
    const Scenario *scenario = origins->scenario;
    GPtrArray *findings =
        arena_keep(origins->arena, findings_new(), (GDestroyNotify)g_ptr_array_unref);
    findings_copy(findings, scenario->findings);
    findings_copy(findings, scenario->notes);
    run_checks(scenario, findings);
    check_waivers(scenario, findings);
    g_ptr_array_sort_with_data(findings, by_importance, (void *)scenario);
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        const FindingRule *rule = finding_rule(finding->kind);
        if (rule->severity == SEVERITY_DOUBT && !finding->is_note)
            continue;
        ShownFinding item = {
            .rule = rule->name,
            .severity = severity_name(rule->severity),
            .subject = finding->subject,
            .origin = origin_of(origins, finding->place, finding->subject),
            .message = finding->message,
            .reason = rule->reason,
            .fix = finding_fix(finding),
            .waived_because = reason_to_accept(scenario, finding),
            .is_serious = rule->severity >= SEVERITY_WARNING,
            .is_doubt = rule->severity == SEVERITY_DOUBT,
        };
        g_array_append_val(shown, item);
    }
}

static const char *trigger_in_words(Arena *arena, const Scenario *scenario, const GsTask *task) {
    static const char *const keys[] = {"fixed-delay", "fixed-rate", "cron",    "once",
                                       "submit",      "request",    "consume", "handed-off",
                                       "at-start",    "at-stop"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const Node *node = node_given(node_at(scenario->tree, "tasks", task->name, NULL), keys[i]);
        if (node)
            return node_text(node) && !g_str_equal(node->text, "true")
                       ? arena_printf(arena, "%s %s", keys[i], node->text)
                       : keys[i];
    }
    return "";
}

static void explanation_free(void *explanation) {
    gs_result_clear(&((Explanation *)explanation)->budget);
    g_free(explanation);
}

Explanation *explain(Arena *arena, const Scenario *scenario, const char *project) {
    const GsScenario *model = &scenario->model;
    g_autofree char *folder = project ? g_strdup(project) : g_path_get_dirname(scenario->path);
    const Origins origins = {arena, scenario, folder, project != NULL};
    Explanation *explanation = arena_keep(arena, g_new(Explanation, 1), explanation_free);
    *explanation = (Explanation){
        .profiles = config_profiles(scenario->config),
        .settings = arena_array_of(arena, sizeof(SettingInForce)),
        .tasks = ARENA_NEW(arena, TaskAllowance, model->task_count),
        .findings = arena_array_of(arena, sizeof(ShownFinding)),
        .needed = budget_needed(model),
    };
    gs_budget(model, false, &explanation->budget);
    list_settings(&origins, explanation->settings);
    list_findings(&origins, explanation->findings);
    for (size_t i = 0; i < model->task_count; i++)
        explanation->tasks[i] = (TaskAllowance){
            gs_allowance(model, (int)i), trigger_in_words(arena, scenario, &model->tasks[i]),
            origin_of(&origins, scenario->task_places[i], model->tasks[i].name)};
    return explanation;
}
