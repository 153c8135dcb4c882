// The platform's deadline against what the application waits for.
#include "harness/findings/checks.h"
#include "reports/views/words.h"

#define SPARE (2 * GS_SECOND)

GsDuration budget_needed(const GsScenario *model) {
    if (model->platform.signal_fate != GS_SIGNAL_DELIVERED)
        return GS_UNSET;
    GsResult budget;
    gs_budget(model, true, &budget);
    GsDuration needed = budget.exit_at;
    gs_result_clear(&budget);
    return needed;
}

static Place platform_place(const Scenario *scenario, const char *key, Place in_files) {
    const Node *node = node_at(scenario->tree, "platform", key, NULL);
    return node_text(node) ? node->place : in_files;
}

static const Deployment *files_of(const Scenario *scenario) {
    static const Deployment none = {0};
    return scenario->deployment ? scenario->deployment : &none;
}

static bool drains_requests(const GsResult *budget, const GsSpan *phase) {
    for (const GsSpan *span = budget->timeline; span < budget->timeline + budget->span_count;
         span++)
        if (span->kind == GS_SPAN_MEMBER && span->bean == GS_WEB_SERVER &&
            span->from == phase->from && span->to == phase->to)
            return true;
    return false;
}

static char *terms_of(const GsScenario *model) {
    GsResult budget;
    gs_budget(model, true, &budget);
    GString *terms = g_string_new(NULL);
    for (const GsSpan *span = budget.timeline; span < budget.timeline + budget.span_count; span++) {
        Word time = duration_word(span->to - span->from);
        if (span->to == span->from || span->kind == GS_SPAN_MEMBER)
            continue;
        append_item(terms, span->hook == GS_NONE ? " + " : " beside ", "%s ", time.text);
        if (span->kind == GS_SPAN_AWAIT && span->bean == GS_NONE && span->waited_for_count > 0)
            g_string_append_printf(terms, "for %s", model->tasks[span->waited_for[0]].name);
        else if (span->kind == GS_SPAN_AWAIT || span->kind == GS_SPAN_DESTROY)
            g_string_append_printf(terms, "for %s", gs_bean_name(model, span->bean));
        else if (span->kind == GS_SPAN_PHASE && drains_requests(&budget, span))
            g_string_append(terms, "web drain");
        else
            g_string_append(terms, span->kind == GS_SPAN_PRE_STOP ? "preStop"
                                   : span->kind == GS_SPAN_PHASE  ? "stop phase"
                                                                  : "to exit");
    }
    gs_result_clear(&budget);
    return g_string_free(terms, false);
}

static void check_pre_stop(const Scenario *scenario, GsDuration needed, GPtrArray *findings) {
    const GsPlatform *platform = &scenario->model.platform;
    GsDeadlines deadlines = gs_platform_deadlines(platform);
    GsDuration left = deadlines.sigkill - deadlines.sigterm;
    bool tips_the_budget =
        needed > deadlines.sigkill && needed - deadlines.sigterm <= deadlines.grace;
    if (platform->kind->hook_timing != GS_HOOK_SHARES_GRACE || deadlines.grace >= GS_FOREVER ||
        (platform->pre_stop < deadlines.grace && left * 2 > deadlines.grace && !tips_the_budget))
        return;
    finding_add(findings, FINDING_PRE_STOP_EATS_GRACE, NULL,
                platform_place(scenario, "pre-stop", files_of(scenario)->pre_stop_place),
                "a preStop of %s leaves the JVM %s of a grace of %s",
                duration_word(platform->pre_stop).text, duration_word(left).text,
                duration_word(deadlines.grace).text);
}

static GsDuration grace_that_fits(const GsScenario *model, GsDuration needed) {
    GsPlatform platform = model->platform;
    GsDuration before_grace = platform.kind->hook_timing == GS_HOOK_SHARES_GRACE
                                  ? 0
                                  : gs_platform_deadlines(&platform).sigterm;
    return (needed - before_grace + SPARE + GS_SECOND - 1) / GS_SECOND * GS_SECOND;
}

// A library's scheduler has no limit to set, and waiting is the best that it can do.
static GsBean *without_waits_for_jobs(const GsScenario *model) {
    GsBean *beans = g_memdup2(model->beans, model->bean_count * sizeof *beans);
    for (size_t i = 0; i < model->bean_count; i++)
        if (beans[i].type == GS_LIBRARY_BEAN && gs_bean_is(&beans[i], GS_SCHEDULES))
            beans[i].library.waits = false;
    return beans;
}

void check_budget(const Scenario *scenario, GPtrArray *findings) {
    g_autofree GsBean *beans = without_waits_for_jobs(&scenario->model);
    GsScenario model = scenario->model;
    model.beans = beans;
    GsDuration needed = budget_needed(&model);
    GsDuration sigkill = gs_platform_deadlines(&scenario->model.platform).sigkill;
    if (needed > sigkill) {
        g_autofree char *terms = terms_of(&model);
        Finding *finding =
            finding_add(findings, FINDING_BUDGET_EXCEEDS_GRACE, NULL,
                        platform_place(scenario, "grace", files_of(scenario)->grace_place),
                        "the shutdown can take %s (%s), and SIGKILL comes at %s",
                        duration_word(needed).text, terms, duration_word(sigkill).text);
        if (needed < GS_FOREVER)
            finding_set_fix(finding,
                            "Raise the grace to %s or shorten a wait; with durations, gracesim "
                            "tune finds what the work needs.",
                            setting_word(grace_that_fits(&scenario->model, needed)).text);
        else
            finding_set_fix(finding, "Give the wait that has no limit one that fits the grace.");
    }
    check_pre_stop(scenario, needed, findings);
}

// The platform's files have their own findings; this is for a scenario that states the loss itself.
void check_signal(const Scenario *scenario, GPtrArray *findings) {
    GsSignalFate fate = scenario->model.platform.signal_fate;
    Place place = platform_place(scenario, "signal-reaches-jvm",
                                 platform_place(scenario, "signal-kills-wrapper", NOWHERE));
    if (fate != GS_SIGNAL_DELIVERED && place.file)
        finding_add(findings, FINDING_SIGNAL_LOST, NULL, place,
                    "the signal never reaches the JVM, %s",
                    fate == GS_SIGNAL_SWALLOWED ? "so work goes on until SIGKILL"
                                                : "which dies at once with its wrapper");
}
