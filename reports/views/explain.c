#include "reports/views/explain.h"

#include "reports/views/run.h"

enum { FEW_TASKS = 8 };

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

// An entry for the tasks that share an allowance and a fate.
static void add_shared_allowances(Section *section, const GsScenario *scenario,
                                  const Explanation *explanation) {
    g_autoptr(GPtrArray) groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = 0; i < (int)scenario->task_count; i++) {
        const GsAllowance *allowance = &explanation->tasks[i].allowance;
        g_autofree char *sentence = allowance_sentence(scenario, allowance);
        char *key =
            g_strconcat(duration_word(allowance->allowance).text, ", then ", sentence, NULL);
        GArray *group = g_hash_table_lookup(known, key);
        if (!group)
            g_ptr_array_add(groups, group = g_array_new(FALSE, FALSE, sizeof(int)));
        g_hash_table_insert(known, key, group);
        g_array_append_val(group, i);
    }
    for (guint i = 0; i < groups->len; i++) {
        const GArray *group = groups->pdata[i];
        const GsAllowance *allowance = &explanation->tasks[g_array_index(group, int, 0)].allowance;
        g_autofree char *sentence = allowance_sentence(scenario, allowance);
        g_autofree char *names = task_names(scenario, (const int *)group->data, group->len);
        section_text(section, TONE_PLAIN, "%s for %s: %s", duration_word(allowance->allowance).text,
                     count_word(group->len, "task").text, sentence);
        section_item(section, TONE_QUIET, "%s", names);
    }
    section_heading(section, DEPTH_MORE, "The allowance of each task");
}

static void add_allowances(Section *section, const GsScenario *scenario,
                           const Explanation *explanation) {
    if (scenario->task_count == 0)
        return;
    section_heading(section, DEPTH_MAIN, "How long a run may go on after SIGTERM");
    if (scenario->task_count > FEW_TASKS && !section->verbose)
        add_shared_allowances(section, scenario, explanation);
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

static void add_switched_off(Section *section, const GArray *tasks) {
    if (!tasks || tasks->len == 0)
        return;
    section_heading(section, tasks->len > FEW_ALIKE ? DEPTH_MORE : DEPTH_DETAIL,
                    "What is switched off");
    Table *table = section_table(section, "Task", "From", "Why", NULL);
    for (guint i = 0; i < tasks->len; i++) {
        const SwitchedOff *task = &g_array_index(tasks, SwitchedOff, i);
        table_cell(table, TONE_PLAIN, "%s", task->name);
        table_cell(table, TONE_QUIET, "%s", task->origin ? task->origin : "");
        table_cell(table, TONE_PLAIN, "%s", task->why);
    }
}

// No duration and no rate can change what explain says, and a stream is among its findings.
static Doubts *doubts_without_durations(const Doubts *all) {
    static const char *const left_out[] = {"typical-duration", "no-duration", "growing-backlog",
                                           "stream-holds-the-drain", NULL};
    Doubts *doubts = doubts_new(NULL, NULL);
    for (size_t i = 0; i < doubts_count(all); i++)
        if (!g_strv_contains(left_out, doubts_at(all, i)->rule))
            doubts_add(doubts, *doubts_at(all, i));
    return doubts;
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
    g_autoptr(Doubts) doubts = doubts_without_durations(subject->doubts);
    add_explanation_verdict(section, explanation);
    add_switched_off_count(section, explanation);
    add_findings(section, explanation);
    add_doubts(section, doubts);
    add_allowances(section, subject->scenario, explanation);
    add_budget(section, subject->scenario, explanation);
    add_inventory(section, subject->scenario, explanation);
    add_switched_off(section, explanation->switched_off);
    add_settings(section, explanation);
    add_explanation_json(report->json, subject, explanation);
    put_doubts(report->json, doubts);
}
