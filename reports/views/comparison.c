#include "reports/views/comparison.h"

#include "reports/views/run.h"
#include "reports/views/sweep.h"

enum { MAX_LISTED_CHANGES = 300, MAX_LISTED_SETBACKS = 5 };

Checks column_checks(const Column *column) {
    return column->stop ? run_checks(column->subject, column->stop, NULL)
                        : sweep_checks(column->subject, &column->sweep);
}

static bool is_worse(const Comparison *comparison, size_t column) {
    g_autoptr(GPtrArray) setbacks = setbacks_of(comparison, column);
    return setbacks->len > 0;
}

static void add_change(Table *table, const Comparison *comparison, const Row *row, size_t column) {
    Trend trend = row->entries[column].trend;
    g_autofree char *change = change_text(comparison, row, column);
    g_autofree char *reason = change_reason(comparison, row, column);
    table_cell(table, TONE_PLAIN, "%s", row->name);
    table_cell(table, TONE_PLAIN, "%s", comparison->columns[column].label);
    table_cell(table, trend_tone(trend), "%s", trend_name(trend));
    table_cell(table, TONE_PLAIN, "%s. %s", change, reason);
}

static void add_changes(Section *section, const Comparison *comparison) {
    Table *table = NULL;
    int changes = 0;
    for (Trend trend = TREND_WORSE; trend > TREND_SAME; trend--) {
        for (guint i = 0; i < comparison->rows->len; i++) {
            const Row *row = comparison->rows->pdata[i];
            for (size_t column = 1; column < comparison->count; column++) {
                if (row->entries[column].trend != trend ||
                    !change_is_visible(comparison, row, column) || ++changes > MAX_LISTED_CHANGES)
                    continue;
                if (!table) {
                    section_heading(section, DEPTH_MAIN, "Behind each change");
                    table = section_table(section, "Task", "Variant", "Trend", "Why", NULL);
                }
                add_change(table, comparison, row, column);
            }
        }
    }
    if (changes > MAX_LISTED_CHANGES)
        section_text(section, TONE_QUIET, "--format json has the other %d.",
                     changes - MAX_LISTED_CHANGES);
}

// A JUnit case for each variant; a failure shows the replay of its first setback.
static void add_gate(Section *section, const Comparison *comparison, size_t column) {
    const char *label = comparison->columns[column].label;
    g_autoptr(GPtrArray) setbacks = setbacks_of(comparison, column);
    g_autoptr(GString) failure = g_string_new(NULL);
    const char *replay = setbacks->len > 0 ? ((Setback *)setbacks->pdata[0])->replay : NULL;
    if (replay && comparison->count > 2)
        section_text(section, TONE_BAD, "%s is worse:", label);
    for (guint i = 0; i < setbacks->len; i++) {
        const Setback *setback = setbacks->pdata[i];
        append_item(failure, "; ", "%s", setback->text);
        if (i < MAX_LISTED_SETBACKS)
            section_item(section, TONE_BAD, "%s", setback->text);
    }
    if (setbacks->len > MAX_LISTED_SETBACKS)
        section_item(section, TONE_QUIET, "and %u more", setbacks->len - MAX_LISTED_SETBACKS);
    g_autofree char *name =
        g_strdup_printf("%s is no worse than %s", label, comparison->columns[0].label);
    section_case(section, name, replay ? failure->str : NULL, replay);
    if (replay) {
        section_text(section, TONE_PLAIN, "To replay the worst stop:");
        section_code(section, replay);
    }
}

// What the first column leaves open does not count in a gate, or no change could settle it.
static Doubts *comparison_doubts(const Comparison *comparison) {
    Doubts *doubts = doubts_copy(comparison->columns[1].subject->doubts);
    for (size_t i = comparison->is_gate; i < comparison->count; i++)
        doubts_merge(doubts, comparison->columns[i].subject->doubts);
    const Doubts *base = comparison->columns[0].subject->doubts;
    for (size_t i = 0; i < doubts_count(base); i++)
        if (g_str_equal(doubts_at(base, i)->rule, "stale-scenario"))
            doubts_add(doubts, *doubts_at(base, i));
    for (size_t i = 1; i < comparison->count; i++) {
        const Column *column = &comparison->columns[i];
        if (comparison->is_gate && column->subject->must_assert && column_checks(column).count == 0)
            doubts_raise(doubts, DOUBT_NOTHING_ASSERTED, NULL,
                         "the change's scenario has no expectations");
        for (size_t j = 0; j < column->sweep.task_count; j++) {
            const GsTask *task = &column->matched->tasks[j];
            if (!column->sweep.tasks[j].exercised && task->trigger != GS_SWITCHED_OFF &&
                !lacks_duration(column, task->name))
                doubts_raise(doubts, DOUBT_NOT_EXERCISED, task->name,
                             "%s never starts in this window, so it is not compared", task->name);
        }
    }
    return doubts;
}

static void set_verdict(Section *section, const Comparison *comparison) {
    size_t worse = 0;
    for (size_t column = 1; column < comparison->count; column++)
        worse += is_worse(comparison, column);
    Verdict verdict = worse > 0 ? VERDICT_FAIL : VERDICT_PASS;
    if (!comparison->fail_if_worse)
        verdict = VERDICT_NONE;
    const char *first = comparison->columns[0].name;
    if (comparison->is_gate)
        section_verdict(section, verdict, "The change is %s than the base.",
                        worse ? "worse" : "no worse");
    else if (comparison->count == 2)
        section_verdict(section, verdict, "\"%s\" is %s than \"%s\".", comparison->columns[1].name,
                        worse ? "worse" : "no worse", first);
    else
        section_verdict(section, verdict, "%zu of %zu variants %s worse than \"%s\".", worse,
                        comparison->count - 1, worse == 1 ? "is" : "are", first);
}

static void add_setups(Section *section, const Comparison *comparison) {
    g_autofree char *first = subject_setup(comparison->columns[0].subject);
    Table *table = NULL;
    for (size_t i = 1; i < comparison->count; i++) {
        g_autofree char *setup = subject_setup(comparison->columns[i].subject);
        if (g_str_equal(setup, first))
            continue;
        if (!table) {
            section_heading(section, DEPTH_DETAIL, "Other set-ups modelled");
            table = section_table(section, "Variant", "Set-up", NULL);
        }
        table_cell(table, TONE_PLAIN, "%s", comparison->columns[i].label);
        table_cell(table, TONE_PLAIN, "%s", setup);
    }
}

static json_t *changes_json(const Comparison *comparison, size_t column) {
    json_t *changes = json_array();
    for (guint i = 0; i < comparison->rows->len; i++) {
        const Row *row = comparison->rows->pdata[i];
        const Standing *entry = &row->entries[column];
        if (!change_is_visible(comparison, row, column))
            continue;
        json_t *rules = json_array();
        for (GsRule rule = 0; rule < GS_RULE_COUNT; rule++)
            if (gs_rule_holds(entry->rules, rule))
                json_array_append_new(rules, json_string(gs_rule_name(rule)));
        g_autofree char *reason = change_reason(comparison, row, column);
        json_array_append_new(changes,
                              json_pack("{so ss so so}", row->is_measure ? "measure" : "task",
                                        json_text(row->name), "trend", trend_name(entry->trend),
                                        "rules", rules, "why", json_text(reason)));
    }
    return changes;
}

static json_t *column_json(const Comparison *comparison, size_t index) {
    const Column *column = &comparison->columns[index];
    json_t *result =
        column->stop ? run_json(column->subject, column->stop)
                     : sweep_json(column->subject, &column->sweep, comparison->deploys_per_week);
    return json_pack("{so sO sb so so}", "name", json_text(column->name), "set", column->set,
                     "worse", is_worse(comparison, index), "changes",
                     changes_json(comparison, index), "result", result);
}

// That of the least exact column, as they share one window.
static char *method_of(const Comparison *comparison) {
    const Column *column = &comparison->columns[0];
    if (column->stop)
        return g_strdup_printf("stopped at %s", duration_word(column->sweep.from).text);
    for (size_t i = 1; i < comparison->count && column->sweep.exact; i++)
        column = &comparison->columns[i];
    return sweep_method(&column->sweep);
}

void report_comparison(Report *report, const Comparison *comparison) {
    const Column *first = &comparison->columns[0];
    g_autofree char *title = subject_title(comparison->columns[comparison->is_gate].subject);
    g_autofree char *setup = subject_setup(first->subject);
    g_autofree char *method = method_of(comparison);
    g_autofree char *subtitle = g_strjoin(", ", setup, method, NULL);
    Section *section = report_section(report, title, subtitle);
    g_autoptr(Doubts) doubts = comparison_doubts(comparison);
    set_verdict(section, comparison);
    for (size_t column = 1; comparison->fail_if_worse && column < comparison->count; column++)
        add_gate(section, comparison, column);
    add_doubts(section, doubts);
    if (!json_object_get(report->json, "doubts") || doubts_open(doubts) > 0)
        put_doubts(report->json, doubts);
    add_comparison_tables(section, comparison);
    if (!first->stop)
        add_cron_note(section, first->subject->scenario);
    add_changes(section, comparison);
    add_setups(section, comparison);
    for (size_t column = 0; report_wants(report, FORMAT_JSON) && column < comparison->count;
         column++)
        json_array_append_new(report_list(report, "variants"), column_json(comparison, column));
}
