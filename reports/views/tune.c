#include "reports/views/tune.h"

#include "reports/views/sweep.h"

Word change_word(const GsChange *change, int64_t value) {
    if (change->is_flag)
        return value ? (Word){"true"} : (Word){"false"};
    if (change->setting.kind == GS_SETTING_ON_DESTROY) {
        Word actions;
        g_snprintf(actions.text, sizeof actions.text, "[shutdown, {await: %s}]",
                   setting_word(value).text);
        return actions;
    }
    return value == GS_UNSET || value >= GS_FOREVER ? (Word){"none"} : setting_word(value);
}

static json_t *set_json(const GsScenario *scenario, const GsTuning *tuning) {
    json_t *set = json_object();
    for (size_t i = 0; i < tuning->change_count; i++) {
        const GsChange *change = &tuning->changes[i];
        g_autofree char *key = gs_setting_key(scenario, change->setting);
        json_object_set_new(set, key, json_string(change_word(change, change->value).text));
    }
    return set;
}

// The subject's arguments with the changes.
static char *tuned_arguments(const Subject *subject, const GsTuning *tuning) {
    GString *arguments = g_string_new(subject->arguments);
    for (size_t i = 0; i < tuning->change_count; i++) {
        const GsChange *change = &tuning->changes[i];
        g_autofree char *key = gs_setting_key(subject->scenario, change->setting);
        g_autofree char *pair =
            g_strconcat(key, "=", change_word(change, change->value).text, NULL);
        g_autofree char *word = shell_word(pair);
        append_item(arguments, " ", "--set %s", word);
    }
    return g_string_free(arguments, FALSE);
}

static char *sweep_command(const char *arguments, const GsSweep *sweep) {
    GString *command = g_string_new(NULL);
    g_string_printf(command, "gracesim sweep %s --between %s,%s", arguments,
                    duration_word(sweep->from).text, duration_word(sweep->to).text);
    if (sweep->lives > 0 && sweep->lives != GS_DEFAULT_LIVES)
        append_item(command, " ", "--lives %d", sweep->lives);
    return g_string_free(command, FALSE);
}

// Whether there is any: the settings may not fit a task that the window never started.
static Doubts *tuning_doubts(const Subject *subject, const GsSweep *sweep) {
    Doubts *doubts = doubts_copy(subject->doubts);
    for (size_t i = 0; i < sweep->task_count; i++) {
        const GsTask *task = &subject->scenario->tasks[i];
        if (!sweep->tasks[i].exercised && task->trigger != GS_SWITCHED_OFF)
            doubts_raise(doubts, DOUBT_NOT_EXERCISED, task->name,
                         "%s never starts in this window, so nothing is tuned for it", task->name);
    }
    return doubts;
}

static void add_settings(Section *section, const GsScenario *scenario, const GsTuning *tuning) {
    section_heading(section, DEPTH_MAIN, tuning->found ? "Settings" : "The nearest miss");
    Table *table =
        section_table(section, "Setting", "Now", tuning->found ? "Tuned" : "Tried", NULL);
    for (size_t i = 0; i < tuning->change_count; i++) {
        const GsChange *change = &tuning->changes[i];
        g_autofree char *key = gs_setting_key(scenario, change->setting);
        table_cell(table, TONE_PLAIN, "%s", key);
        table_cell(table, TONE_QUIET, "%s",
                   change->setting.kind == GS_SETTING_ON_DESTROY
                       ? "as written"
                       : change_word(change, change->before).text);
        table_cell(table, TONE_PLAIN, "%s", change_word(change, change->value).text);
    }
}

static char *found_text(const GsTuning *tuning) {
    return g_strdup_printf("With these settings %s. The longest stop takes %s.",
                           tuning->implied ? "no stop kills or interrupts a task"
                                           : "every expectation holds at every instant",
                           duration_word(tuning->sweep.longest_stop).text);
}

static char *unfit_text(const GsScenario *scenario, const GsTuning *tuning) {
    Word shortfall = duration_word(tuning->shortfall);
    if (tuning->unfit_task == GS_NONE && tuning->shortfall == GS_UNSET)
        return g_strdup("No budget fits what is expected of the exit.");
    if (tuning->unfit_task == GS_NONE)
        return g_strdup_printf("No budget fits: the longest stop takes %s, and with the margin the "
                               "grace is %s too short.",
                               duration_word(tuning->sweep.longest_stop).text, shortfall.text);
    const char *task = scenario->tasks[tuning->unfit_task].name;
    if (tuning->shortfall == GS_UNSET)
        return g_strdup_printf("No budget fits %s: more time would not help it.", task);
    return g_strdup_printf("No budget fits %s: it needs %s more. Make it shorter or resumable, or "
                           "accept the risk with \"tolerate\".",
                           task, shortfall.text);
}

static void put_tuning(json_t *json, const Subject *subject, const GsTuning *tuning) {
    const GsScenario *scenario = subject->scenario;
    json_object_update_new(json, subject_json(subject));
    json_object_update_new(
        json, json_pack("{sb so sb so so so}", "found", tuning->found, "set",
                        tuning->found ? set_json(scenario, tuning) : json_object(), "exact",
                        tuning->sweep.exact, "from_ms", json_amount(tuning->sweep.from), "to_ms",
                        json_amount(tuning->sweep.to), "longest_stop_ms",
                        json_amount(tuning->sweep.longest_stop)));
    if (tuning->found)
        return;
    const char *task =
        tuning->unfit_task == GS_NONE ? NULL : scenario->tasks[tuning->unfit_task].name;
    json_object_update_new(json, json_pack("{so so so}", "unfit_task", json_text(task),
                                           "shortfall_ms", json_amount(tuning->shortfall),
                                           "nearest", set_json(scenario, tuning)));
}

void report_tuning(Report *report, const Subject *subject, const GsTuning *tuning) {
    const GsScenario *scenario = subject->scenario;
    g_autofree char *method = sweep_method(&tuning->sweep);
    g_autofree char *summary = tuning->found ? found_text(tuning) : unfit_text(scenario, tuning);
    g_autofree char *arguments = tuned_arguments(subject, tuning);
    g_autofree char *command = sweep_command(arguments, &tuning->sweep);
    Subject tuned = *subject;
    tuned.arguments = arguments;

    Section *section = subject_section(report, subject, method);

    g_autoptr(Doubts) doubts = tuning_doubts(subject, &tuning->sweep);
    section_verdict(section, tuning->found ? VERDICT_PASS : VERDICT_FAIL, "%s", summary);
    add_check_results(section, sweep_checks(&tuned, &tuning->sweep));
    add_doubts(section, doubts);
    if (tuning->change_count > 0)
        add_settings(section, scenario, tuning);
    if (tuning->found)
        add_lines_to_paste(section, scenario, tuning);
    section_heading(section, DEPTH_MAIN, tuning->found ? "To verify" : "To see it in full");
    section_code(section, command);
    add_cron_note(section, scenario);

    put_tuning(report->json, subject, tuning);
    put_doubts(report->json, doubts);
    json_object_update_new(report->json,
                           json_pack("{ss ss}", "summary", section->summary, "verify", command));
}
