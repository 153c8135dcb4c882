#include "reports/views/explain.h"

#include "reports/views/run.h"

const char *task_pool_name(const GsScenario *scenario, const GsTask *task) {
    int bean = task->async != GS_NONE ? task->async : task->executor;
    return bean == GS_NONE ? "its own thread" : gs_bean_name(scenario, bean);
}

char *allowance_sentence(const GsScenario *scenario, const GsAllowance *allowance) {
    if (allowance->allowance >= GS_FOREVER)
        return g_strdup("nothing ends it");
    if (allowance->outcome == GS_IDLE)
        return g_strdup("it never runs");
    GString *sentence = g_string_new(
        outcome_phrase(&(GsTaskResult){.outcome = allowance->outcome, .cause = allowance->cause}));
    if (allowance->cause.reason == GS_BEAN_CLOSED)
        g_string_append_printf(sentence, ", as %s is closed",
                               gs_bean_name(scenario, allowance->cause.bean));
    g_autofree char *setting = setting_clause(scenario, &allowance->cause);
    if (setting)
        append_item(sentence, "; ", "%s", setting);
    return g_string_free(sentence, FALSE);
}

static const ShownFinding *finding_at(const Explanation *explanation, guint index) {
    return &g_array_index(explanation->findings, ShownFinding, index);
}

static void add_verdict(Section *section, const Explanation *explanation) {
    int serious = 0;
    int waived = 0;
    int notes = 0;
    for (guint i = 0; i < explanation->findings->len; i++) {
        const ShownFinding *finding = finding_at(explanation, i);
        if (finding->is_doubt)
            continue;
        notes += !finding->is_serious && !finding->waived_because;
        bool counts = finding->is_serious && !finding->waived_because;
        serious += counts;
        waived += finding->waived_because != NULL;
        g_autofree char *name = g_strjoin(": ", finding->rule, finding->subject, NULL);
        g_autofree char *failure = g_strdup_printf("%s. %s", finding->message, finding->fix);
        if (explanation->strict && finding->is_serious)
            section_case(section, name, counts ? failure : NULL, NULL);
    }

    g_autoptr(GString) summary =
        g_string_new(serious ? count_word(serious, "finding").text : "nothing");
    g_string_append(summary, " to act on");
    if (notes)
        append_item(summary, ", ", "%s", count_word(notes, "note").text);
    if (waived)
        append_item(summary, ", ", "%d waived", waived);

    section_verdict(section,
                    !explanation->strict ? VERDICT_NONE
                    : serious            ? VERDICT_FAIL
                                         : VERDICT_PASS,
                    "%s", summary->str);
    if (explanation->strict && !serious)
        section_case(section, "no warnings", NULL, NULL);
}

// Findings of one rule stand together, and share their heading and their reason.
static bool stand_together(const Explanation *explanation, guint index) {
    if (index == 0 || index == explanation->findings->len)
        return false;
    const ShownFinding *a = finding_at(explanation, index - 1);
    const ShownFinding *b = finding_at(explanation, index);
    return a->rule == b->rule && !a->waived_because == !b->waived_because;
}

static void add_findings(Section *section, const Explanation *explanation) {
    for (guint i = 0; i < explanation->findings->len; i++) {
        const ShownFinding *finding = finding_at(explanation, i);
        if (finding->is_doubt)
            continue;
        const char *because = finding->waived_because;
        bool is_last = !stand_together(explanation, i + 1);
        if (!stand_together(explanation, i))
            section_heading(section, DEPTH_MAIN, "%s: %s", because ? "waived" : finding->severity,
                            finding->rule);
        section_text(section, finding->is_serious && !because ? TONE_WARNING : TONE_PLAIN, "%s%s%s",
                     finding->origin ? finding->origin : "", finding->origin ? ": " : "",
                     finding->message);
        if (is_last && !because)
            section_text(section, TONE_QUIET, "Why: %s", finding->reason);
        if (because)
            section_text(section, TONE_QUIET, "Because: %s", because);
        else if (is_last || !g_str_equal(finding[1].fix, finding->fix))
            section_text(section, TONE_PLAIN, "Fix: %s", finding->fix);
    }
}

static void add_allowances(Section *section, const GsScenario *scenario,
                           const Explanation *explanation) {
    if (scenario->task_count == 0)
        return;
    section_heading(section, DEPTH_MAIN, "How long a run may go on after SIGTERM");
    Table *table = section_table(section, "Task", "Allowance", "Then", NULL);
    for (size_t i = 0; i < scenario->task_count; i++) {
        const GsAllowance *allowance = &explanation->tasks[i].allowance;
        bool runs = scenario->tasks[i].trigger != GS_SWITCHED_OFF;
        g_autofree char *sentence = allowance_sentence(scenario, allowance);
        table_cell(table, TONE_PLAIN, "%s", scenario->tasks[i].name);
        table_cell(table, runs && allowance->allowance == 0 ? TONE_WARNING : TONE_PLAIN, "%s",
                   runs ? duration_word(allowance->allowance).text : "-");
        table_cell(table, TONE_PLAIN, "%s", sentence);
    }
}

static void add_inventory(Section *section, const GsScenario *scenario,
                          const Explanation *explanation) {
    if (scenario->task_count == 0)
        return;
    section_heading(section, DEPTH_DETAIL, "What runs");
    Table *table = section_table(section, "Task", "Trigger", "Runs on", "From", NULL);
    for (size_t i = 0; i < scenario->task_count; i++) {
        const TaskAllowance *task = &explanation->tasks[i];
        table_cell(table, TONE_PLAIN, "%s", scenario->tasks[i].name);
        table_cell(table, TONE_PLAIN, "%s", task->trigger);
        table_cell(table, TONE_PLAIN, "%s", task_pool_name(scenario, &scenario->tasks[i]));
        table_cell(table, TONE_QUIET, "%s", task->origin ? task->origin : "");
    }
}

static void add_budget(Section *section, const GsScenario *scenario,
                       const Explanation *explanation) {
    GsDuration sigkill = gs_platform_deadlines(&scenario->platform).sigkill;
    section_heading(section, DEPTH_DETAIL, "The budget, with every task in a run that never ends");
    if (explanation->needed != GS_UNSET)
        section_text(section, explanation->needed > sigkill ? TONE_WARNING : TONE_PLAIN,
                     "The waits add up to %s; SIGKILL comes %s%s.",
                     duration_word(explanation->needed).text,
                     sigkill < GS_FOREVER ? "at " : "never",
                     sigkill < GS_FOREVER ? duration_word(sigkill).text : "");
    add_steps(section, scenario, &explanation->budget);
    if (explanation->budget.exit_at < GS_FOREVER)
        add_timeline(section, scenario, &explanation->budget);
}

static void add_settings(Section *section, const Explanation *explanation) {
    section_heading(section, DEPTH_DETAIL, "Settings in force");
    Table *table = section_table(section, "Setting", "Value", "From", NULL);
    for (guint i = 0; i < explanation->settings->len; i++) {
        const SettingInForce *setting = &g_array_index(explanation->settings, SettingInForce, i);
        if (setting->unused && setting->is_default)
            continue;
        Tone tone = setting->is_default ? TONE_QUIET : TONE_PLAIN;
        table_cell(table, tone, "%s", setting->key);
        table_cell(table, tone, "%s", setting->value);
        table_cell(table, tone, "%s%s%s", setting->origin, setting->unused ? "; unused: " : "",
                   setting->unused ? setting->unused : "");
    }
}

void report_explanation(Report *report, const Subject *subject, const Explanation *explanation) {
    g_autofree char *names = g_strjoinv(", ", (char **)explanation->profiles);
    g_autofree char *profiles =
        g_str_equal(names, "default") ? NULL : g_strconcat("profiles ", names, NULL);
    Section *section = subject_section(report, subject, profiles);
    add_verdict(section, explanation);
    add_findings(section, explanation);
    add_doubts(section, subject->doubts);
    add_allowances(section, subject->scenario, explanation);
    add_budget(section, subject->scenario, explanation);
    add_inventory(section, subject->scenario, explanation);
    add_settings(section, explanation);
    add_explanation_json(report->json, subject, explanation);
}
