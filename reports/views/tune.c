#include "reports/views/tune.h"

#include "reports/views/sweep.h"

static json_t *set_json(const GsTuning *tuning) {
    json_t *set = json_object();
    for (size_t i = 0; i < tuning->change_count; i++) {
        g_autofree char *key = gs_setting_key(tuning->tuned, tuning->changes[i].setting);
        g_autofree char *value = tuned_value(tuning, &tuning->changes[i]);
        json_object_set_new(set, key, json_text(value));
    }
    return set;
}

// The subject's arguments with the changes.
static char *tuned_arguments(const Subject *subject, const GsTuning *tuning) {
    GString *arguments = g_string_new(subject->arguments);
    for (size_t i = 0; i < tuning->change_count; i++) {
        g_autofree char *key = gs_setting_key(tuning->tuned, tuning->changes[i].setting);
        g_autofree char *value = tuned_value(tuning, &tuning->changes[i]);
        g_autofree char *pair = g_strconcat(key, "=", value, NULL);
        g_autofree char *word = shell_word(pair);
        append_item(arguments, " ", "--set %s", word);
    }
    return g_string_free(arguments, FALSE);
}

static char *sweep_command(const char *arguments, const GsTuning *tuning) {
    const GsSweep *sweep = &tuning->sweep;
    GString *command = g_string_new(NULL);
    g_string_printf(command, "gracesim sweep %s", arguments);
    if (!tuning->endless)
        append_item(command, " ", "--between %s,%s", duration_word(sweep->from).text,
                    duration_word(sweep->to).text);
    if (sweep->lives > 0 && sweep->lives != GS_DEFAULT_LIVES)
        append_item(command, " ", "--lives %d", sweep->lives);
    return g_string_free(command, FALSE);
}

static Doubts *tuning_doubts(Checks checks) {
    Doubts *doubts = checks_doubts(checks);
    for (size_t i = 0; i < checks.sweep->task_count; i++) {
        const GsTask *task = &checks.subject->scenario->tasks[i];
        if (!checks.sweep->tasks[i].exercised && task->trigger != GS_SWITCHED_OFF)
            doubts_raise(doubts, DOUBT_NOT_EXERCISED, task->name,
                         "%s never starts in this window, so nothing is tuned for it", task->name);
    }
    return doubts;
}

static void add_settings(Section *section, const GsTuning *tuning) {
    section_heading(section, DEPTH_MAIN, tuning->found ? "Settings" : "The nearest miss");
    Table *table =
        section_table(section, "Setting", "Now", tuning->found ? "Tuned" : "Tried", NULL);
    for (size_t i = 0; i < tuning->change_count; i++) {
        const GsChange *change = &tuning->changes[i];
        g_autofree char *key = gs_setting_key(tuning->tuned, change->setting);
        g_autofree char *value = tuned_value(tuning, change);
        table_cell(table, TONE_PLAIN, "%s", key);
        table_cell(table, TONE_QUIET, "%s", before_word(change).text);
        table_cell(table, TONE_PLAIN, "%s", value);
    }
}

static char *found_text(const GsTuning *tuning, bool provisional) {
    if (tuning->tuned->task_count == 0)
        return g_strdup("There is no task, and so no advice.");
    const char *goal =
        tuning->implied ? "no stop cuts a run short" : "every expectation holds at every instant";
    const char *lead = tuning->change_count == 0 ? "There is nothing to change:"
                       : tuning->passes_as_is    ? "It passes today. With these settings too,"
                                                 : "With these settings";
    return g_strdup_printf("%s %s. The longest stop takes %s.%s", lead, goal,
                           duration_word(tuning->sweep.longest_stop).text,
                           provisional ? " This advice is provisional while a doubt is open." : "");
}

// Where no amount of time is the trouble; else NULL.
static const char *remedy_in_code(const GsScenario *scenario, const GsTask *task,
                                  const GsCause *cause) {
    GsPointKind flag = task->stop_flag.set_at.kind;
    if (task->loops && (flag == GS_NO_POINT || flag == GS_AT_INTERRUPT))
        return "its loop has no stop flag. Let it leave on one that a ContextClosedEvent listener "
               "sets, and tune again.";
    if (cause->reason == GS_BEAN_CLOSED)
        return "a bean that it uses closes first. gracesim explain says where to move the work.";
    if (cause->reason == GS_BY_CANCEL && task->async != GS_NONE &&
        task->cancelled_at.kind != GS_NO_POINT)
        return "Spring disposes of its subscription. Give it a fixedDelay, so that Spring blocks "
               "on it, and tune again.";
    if (cause->setting.kind == GS_SETTING_CANCEL)
        return "the application cancels it. Call cancel(false), and tune again.";
    if (cause->reason == GS_BY_SHUTDOWN_NOW && cause->bean >= 0 &&
        gs_bean_in_force(scenario, cause->bean).type == GS_SIMPLE_EXECUTOR)
        return "in this Boot, its executor interrupts before it waits. Run it on a "
               "ThreadPoolTaskExecutor, and tune again.";
    return NULL;
}

static char *unfit_text(const GsTuning *tuning) {
    Word shortfall = duration_word(tuning->shortfall);
    if (tuning->unfit_task == GS_NONE && tuning->sweep.passed && tuning->shortfall == GS_UNSET)
        return g_strdup("It passes, but no budget leaves the headroom. Try a lower --headroom.");
    if (tuning->unfit_task == GS_NONE && tuning->shortfall == GS_UNSET)
        return g_strdup("No budget fits what is expected of the exit. --tighten may lower some.");
    if (tuning->unfit_task == GS_NONE)
        return g_strdup_printf("No budget fits: the longest stop takes %s, and with --headroom and "
                               "--margin the grace is %s too short.",
                               duration_word(tuning->sweep.longest_stop).text, shortfall.text);
    const char *task = tuning->tuned->tasks[tuning->unfit_task].name;
    const GsCause *cause = &tuning->sweep.tasks[tuning->unfit_task].worst.result.cause;
    if (cause->setting.kind == GS_SETTING_THREAD && cause->reason != GS_BEAN_CLOSED)
        return g_strdup_printf("No budget fits %s: nothing waits for its thread. Run it on one of "
                               "Spring's pools, and tune again.",
                               task);
    const char *remedy =
        remedy_in_code(tuning->tuned, &tuning->tuned->tasks[tuning->unfit_task], cause);
    if (remedy)
        return g_strdup_printf("No budget fits %s: %s", task, remedy);
    if (tuning->shortfall == GS_UNSET)
        return g_strdup_printf("No budget fits %s: more time would not help it.", task);
    return g_strdup_printf("No budget fits %s: it needs %s more. Make it shorter or resumable, or "
                           "accept the risk with \"tolerate\".",
                           task, shortfall.text);
}

static void put_tuning(json_t *json, const Subject *subject, const GsTuning *tuning) {
    json_object_update_new(json, subject_json(subject));
    json_object_update_new(json, json_pack("{sb so sb so so so}", "found", tuning->found, "set",
                                           tuning->found ? set_json(tuning) : json_object(),
                                           "exact", tuning->sweep.exact, "from_ms",
                                           json_amount(tuning->sweep.from), "to_ms",
                                           json_amount(tuning->sweep.to), "longest_stop_ms",
                                           json_amount(tuning->sweep.longest_stop)));
    if (tuning->found)
        return;
    const char *task =
        tuning->unfit_task == GS_NONE ? NULL : tuning->tuned->tasks[tuning->unfit_task].name;
    json_object_update_new(json,
                           json_pack("{so so so}", "unfit_task", json_text(task), "shortfall_ms",
                                     json_amount(tuning->shortfall), "nearest", set_json(tuning)));
}

void report_tuning(Report *report, const Subject *subject, const GsTuning *tuning,
                   const GArray *pastes) {
    g_autofree char *method = sweep_method(&tuning->sweep);
    g_autofree char *arguments = tuned_arguments(subject, tuning);
    g_autofree char *command = sweep_command(arguments, tuning);
    Subject tuned = *subject;
    tuned.scenario = tuning->tuned;
    tuned.arguments = arguments;
    tuned.must_assert = false;
    Checks checks = sweep_checks(&tuned, &tuning->sweep);
    g_autoptr(Doubts) doubts = tuning_doubts(checks);
    bool provisional = doubts_open(doubts) > 0;
    g_autofree char *summary = tuning->found ? found_text(tuning, provisional) : unfit_text(tuning);

    Section *section = subject_section(report, subject, method);
    section_verdict(section, tuning->found ? VERDICT_PASS : VERDICT_FAIL, "%s", summary);
    add_check_results(section, checks);
    add_doubts(section, doubts);
    if (tuning->change_count > 0)
        add_settings(section, tuning);
    if (tuning->found)
        add_pastes(section, report->json, pastes);
    section_heading(section, DEPTH_MAIN, tuning->found ? "To verify" : "To see it in full");
    section_code(section, command);
    add_cron_note(section, subject->scenario);

    put_tuning(report->json, subject, tuning);
    put_doubts(report->json, doubts);
    json_object_update_new(report->json, json_pack("{ss ss sb}", "summary", section->summary,
                                                   "verify", command, "provisional", provisional));
}
