#include "reports/views/tune.h"

#include "reports/views/sweep.h"

Word change_word(const GsChange *change, int64_t value) {
    if (change->is_flag)
        return value ? (Word){"true"} : (Word){"false"};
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

// The sweep that the answer was verified by.
static char *sweep_command(const Subject *subject, const GsTuneOptions *options,
                           const GsTuning *tuning) {
    GString *command = g_string_new(NULL);
    g_string_printf(command, "gracesim sweep %s --between %s,%s", subject->arguments,
                    duration_word(tuning->sweep.from).text, duration_word(tuning->sweep.to).text);
    if (tuning->sweep.lives > 0 && options->sweep.lives != GS_DEFAULT_LIVES)
        append_item(command, " ", "--lives %d", options->sweep.lives);
    json_auto_t *set = set_json(subject->scenario, tuning);
    const char *key;
    json_t *value;
    json_object_foreach(set, key, value) {
        g_autofree char *pair = g_strconcat(key, "=", json_string_value(value), NULL);
        g_autofree char *word = shell_word(pair);
        append_item(command, " ", "--set %s", word);
    }
    return g_string_free(command, FALSE);
}

static void add_settings(Section *section, const GsScenario *scenario, const GsTuning *tuning) {
    section_heading(section, DEPTH_MAIN, tuning->found ? "Settings" : "The nearest miss");
    Table *table =
        section_table(section, "Setting", "Now", tuning->found ? "Tuned" : "Tried", NULL);
    for (size_t i = 0; i < tuning->change_count; i++) {
        const GsChange *change = &tuning->changes[i];
        g_autofree char *key = gs_setting_key(scenario, change->setting);
        table_cell(table, TONE_PLAIN, "%s", key);
        table_cell(table, TONE_QUIET, "%s", change_word(change, change->before).text);
        table_cell(table, TONE_PLAIN, "%s", change_word(change, change->value).text);
    }
}

static char *found_text(const GsScenario *scenario, const GsTuneOptions *options,
                        const GsTuning *tuning) {
    bool expects = scenario->expect.task_count > 0 || scenario->expect.exit_code != GS_UNSET ||
                   scenario->expect.exit_within != GS_UNSET;
    for (size_t i = 0; i < scenario->measure_count; i++)
        expects |= scenario->measures[i].at_most != GS_UNSET;
    return g_strdup_printf(
        "With these settings %s at every instant. The longest stop takes %s, and "
        "the margin before SIGKILL is at least %s.",
        expects ? "`expect` holds" : "nothing is killed or interrupted",
        duration_word(tuning->sweep.longest_stop).text, duration_word(options->margin).text);
}

static char *unfit_text(const GsScenario *scenario, const GsTuning *tuning) {
    GString *text = g_string_new("No budget fits");
    bool of_task = tuning->unfit_task != GS_NONE;
    append_item(text, " ", "%s", of_task ? scenario->tasks[tuning->unfit_task].name : "the exit");
    if (tuning->shortfall == GS_UNSET)
        g_string_append(text, ": more time would not help it.");
    else
        append_item(text, ": ", "it needs %s more than the bounds allow.%s",
                    duration_word(tuning->shortfall).text,
                    of_task ? " Make it shorter or resumable, or accept the risk with `tolerate`."
                            : "");
    return g_string_free(text, FALSE);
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

void report_tuning(Report *report, const Subject *subject, const GsTuneOptions *options,
                   const GsTuning *tuning) {
    const GsScenario *scenario = subject->scenario;
    g_autofree char *method = sweep_method(&tuning->sweep);
    g_autofree char *summary =
        tuning->found ? found_text(scenario, options, tuning) : unfit_text(scenario, tuning);
    g_autofree char *command = sweep_command(subject, options, tuning);
    Section *section = subject_section(report, subject, method);
    Verdict pass = scenario->qualification_count > 0 ? VERDICT_QUALIFIED : VERDICT_PASS;
    section_verdict(section, tuning->found ? pass : VERDICT_FAIL, "%s", summary);
    if (tuning->change_count > 0)
        add_settings(section, scenario, tuning);
    if (tuning->found)
        add_lines_to_paste(section, scenario, tuning);
    section_heading(section, DEPTH_MAIN, tuning->found ? "To verify" : "To see what still fails");
    section_code(section, command);
    add_cron_note(section, scenario);

    put_tuning(report->json, subject, tuning);
    json_object_update_new(report->json,
                           json_pack("{ss ss}", "summary", section->summary, "verify", command));
}
