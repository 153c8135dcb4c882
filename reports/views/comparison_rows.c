// Matches tasks and measures across the columns, and says how and why each changed.
#include <math.h>
#include <signal.h>

#include "reports/views/cause.h"
#include "reports/views/comparison.h"
#include "reports/views/measures.h"
#include "reports/views/sweep.h"

static const struct {
    const char *name;
    Tone tone;
} trends[] = {
    [TREND_SAME] = {"same", TONE_PLAIN},
    [TREND_CHANGED] = {"changed", TONE_WARNING},
    [TREND_BETTER] = {"better", TONE_GOOD},
    [TREND_WORSE] = {"worse", TONE_BAD},
};

const char *trend_name(Trend trend) { return trends[trend].name; }

Tone trend_tone(Trend trend) { return trends[trend].tone; }

GsSweep sweep_of_stop(const GsScenario *scenario, const GsResult *result) {
    GsSweep sweep = {.from = result->stop_at - result->turn,
                     .to = result->stop_at - result->turn + 1,
                     .longest_stop = result->exit_at - result->stop_at,
                     .sigkill_share = result->exit_code == 128 + SIGKILL,
                     .tasks = g_new0(GsTaskSweep, scenario->task_count),
                     .task_count = scenario->task_count,
                     .measures = g_new0(GsMeasureSweep, scenario->measure_count)};
    for (size_t i = 0; i < scenario->task_count; i++) {
        GsTaskSweep *task = &sweep.tasks[i];
        task->worst = (GsWorstCase){result->stop_at, result->life, result->tasks[i]};
        task->share[result->tasks[i].outcome] = 1;
        task->harmful_share = gs_is_risk(scenario, (int)i, result->tasks[i].outcome);
        task->harmful_low = task->harmful_high = task->harmful_share;
        task->harmed_share = result->tasks[i].harmed;
        task->exercised = true;
    }
    for (size_t i = 0; i < scenario->measure_count; i++)
        sweep.measures[i] = (GsMeasureSweep){result->measures[i], result->stop_at, result->life,
                                             (double)result->measures[i]};
    return sweep;
}

// A task that a column lacks comes to no harm there.
static const GsTaskSweep *task_of(const Column *column, const Standing *entry) {
    static const GsTaskSweep absent = {.worst.result.outcome = GS_IDLE};
    return entry->present ? &column->sweep.tasks[entry->index] : &absent;
}

static Trend task_trend(const GsTaskSweep *before, const GsTaskSweep *after) {
    if (gs_task_is_worse(before, after))
        return TREND_WORSE;
    if (gs_task_is_worse(after, before))
        return TREND_BETTER;
    if (before->estimated || after->estimated)
        return before->worst.result.outcome == after->worst.result.outcome ? TREND_SAME
                                                                           : TREND_CHANGED;
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++)
        if (fabs(before->share[outcome] - after->share[outcome]) > SHARE_ROUNDING)
            return TREND_CHANGED;
    return TREND_SAME;
}

bool lacks_duration(const Column *column, const char *task) {
    return task &&
           g_ptr_array_find_with_equal_func((GPtrArray *)column->unjudged, task, g_str_equal, NULL);
}

static bool drop_is_risk(const Column *column, const Standing *entry) {
    return gs_is_risk(column->matched, entry->index, GS_DROPPED);
}

static GsTaskSweep with_risk(GsTaskSweep task, bool drops_count) {
    task.harmful_share = 0;
    for (GsOutcome outcome = GS_KILLED; gs_outcome_harmful(outcome); outcome++)
        task.harmful_share += outcome != GS_DROPPED || drops_count ? task.share[outcome] : 0;
    return task;
}

// Where `expect` alone decides whether a dropped firing is a risk, the later one does so for both.
static Trend trend_between(const Column *first, const Standing *was, const Column *column,
                           const Standing *now) {
    const GsTaskSweep *before = task_of(first, was);
    const GsTaskSweep *after = task_of(column, now);
    if (!was->present || !now->present || drop_is_risk(first, was) == drop_is_risk(column, now) ||
        !gs_makes_up_firings(&first->matched->tasks[was->index]) ||
        !gs_makes_up_firings(&column->matched->tasks[now->index]))
        return task_trend(before, after);
    const GsTaskSweep alike[] = {with_risk(*before, drop_is_risk(column, now)),
                                 with_risk(*after, drop_is_risk(column, now))};
    return task_trend(&alike[0], &alike[1]);
}

static bool entry_lacks_duration(const Column *column, const Row *row, const Standing *entry) {
    const GsScenario *scenario = column->subject->scenario;
    return entry->present &&
           lacks_duration(
               column,
               scenario
                   ->tasks[row->is_measure ? scenario->measures[entry->index].task : entry->index]
                   .name);
}

static double mean_of(const Column *column, const Standing *entry) {
    return entry->present ? column->sweep.measures[entry->index].mean : 0;
}

static Trend entry_trend(const Column *columns, const Row *row, size_t column) {
    const Standing *first = &row->entries[0];
    const Standing *entry = &row->entries[column];
    if (entry_lacks_duration(&columns[column], row, entry))
        return TREND_SAME;
    if (!row->is_measure)
        return trend_between(&columns[0], first, &columns[column], entry);
    double before = mean_of(&columns[0], first);
    double after = mean_of(&columns[column], entry);
    bool estimated = columns[0].sweep.sampled_stops + columns[column].sweep.sampled_stops > 0;
    if (fabs(after - before) <= SHARE_ROUNDING * MAX(before, 1) ||
        !gs_figure_rises(MIN(before, after), MAX(before, after), estimated))
        return TREND_SAME;
    return after > before ? TREND_WORSE : TREND_BETTER;
}

static void row_free(void *data) {
    Row *row = data;
    g_free(row->name);
    g_free(row->entries);
    g_free(row);
}

typedef struct {
    GPtrArray *rows;
    GHashTable *known[2]; // tasks and measures, by name
    size_t columns;
} Matcher;

static void enter(Matcher *matcher, const char *name, bool is_measure, size_t column,
                  size_t index) {
    Row *row = g_hash_table_lookup(matcher->known[is_measure], name);
    if (!row) {
        row = g_new(Row, 1);
        *row = (Row){g_strdup(name), is_measure, TREND_SAME, g_new0(Standing, matcher->columns)};
        g_hash_table_insert(matcher->known[is_measure], row->name, row);
        g_ptr_array_add(matcher->rows, row);
    }
    row->entries[column] = (Standing){.present = true, .index = (int)index};
}

static void enter_column(Matcher *matcher, const GsScenario *scenario, size_t column) {
    for (size_t i = 0; i < scenario->task_count; i++)
        enter(matcher, scenario->tasks[i].name, false, column, i);
    for (size_t i = 0; i < scenario->measure_count; i++) {
        g_autofree char *key = measure_key(scenario, &scenario->measures[i]);
        if (scenario->measures[i].is_loss)
            enter(matcher, key, true, column, i);
    }
}

static int by_trend(const void *left, const void *right) {
    return (int)(*(Row *const *)right)->trend - (int)(*(Row *const *)left)->trend;
}

GPtrArray *comparison_rows(const Column *columns, size_t count) {
    g_autoptr(GHashTable) tasks = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) measures = g_hash_table_new(g_str_hash, g_str_equal);
    Matcher matcher = {g_ptr_array_new_with_free_func(row_free), {tasks, measures}, count};
    for (size_t column = 0; column < count; column++)
        enter_column(&matcher, columns[column].matched, column);
    for (guint i = 0; i < matcher.rows->len; i++) {
        Row *row = matcher.rows->pdata[i];
        for (size_t column = 1; column < count; column++) {
            row->entries[column].trend = entry_trend(columns, row, column);
            row->trend = MAX(row->trend, row->entries[column].trend);
        }
    }
    g_ptr_array_sort(matcher.rows, by_trend);
    return matcher.rows;
}

static char *measure_text(const Column *column, int index) {
    const GsMeasure *measure = &column->subject->scenario->measures[index];
    const GsMeasureSweep *figures = &column->sweep.measures[index];
    if (column->stop || figures->worst == 0)
        return g_strdup(measure_word(measure, figures->worst).text);
    return g_strdup_printf("mean %s, worst %s", mean_word(measure, figures->mean).text,
                           measure_word(measure, figures->worst).text);
}

static char *with_doubt(const char *text, const GsTaskSweep *task) {
    return g_strjoin(", ", text, doubt_name(&task->worst.result), NULL);
}

char *entry_text(const Comparison *comparison, const Row *row, size_t column, bool brief) {
    const Column *own = &comparison->columns[column];
    const Standing *entry = &row->entries[column];
    if (!entry->present)
        return g_strdup("absent");
    if (entry_lacks_duration(own, row, entry))
        return g_strdup("no duration");
    if (row->is_measure)
        return measure_text(own, entry->index);
    const GsTaskSweep *task = task_of(own, entry);
    if (own->stop)
        return with_doubt(outcome_phrase(&task->worst.result), task);
    if (lacks_rate(own->matched, entry->index) && is_at_risk(task))
        return g_strdup_printf("can be %s", gs_outcome_name(task->worst.result.outcome));
    int kinds = 0;
    for (GsOutcome outcome = GS_KILLED; gs_outcome_harmful(outcome); outcome++)
        kinds += task->share[outcome] > 0;
    if (brief && kinds > 1)
        return g_strdup_printf("hurt %s", share_word(task->harmful_share).text);
    if (kinds > 0)
        return shares_text(task->share, GS_REJECTED);
    if (is_at_risk(task))
        return g_strdup_printf("%s if slowest", gs_outcome_name(task->worst.result.outcome));
    return task->exercised ? with_doubt("never hurt", task) : g_strdup("not exercised");
}

char *change_text(const Comparison *comparison, const Row *row, size_t column) {
    g_autofree char *before = entry_text(comparison, row, 0, false);
    g_autofree char *after = entry_text(comparison, row, column, false);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s -> %s", before, after);
    if (row->is_measure || !g_str_equal(before, after))
        return g_string_free(text, FALSE);
    // The two read alike, so the difference is in the rounding or in where the cuts fall.
    const GsTaskSweep *was = task_of(comparison->columns, row->entries);
    const GsTaskSweep *now = task_of(&comparison->columns[column], &row->entries[column]);
    if (lacks_rate(comparison->columns[column].matched, row->entries[column].index))
        append_item(text, ", ", "in a %s part of its run",
                    now->harmful_share < was->harmful_share ? "shorter" : "longer");
    else if (was->harmful_share != now->harmful_share)
        append_item(text, ", ", "a difference of %s",
                    share_word(fabs(now->harmful_share - was->harmful_share)).text);
    else
        append_item(text, "; ", "cuts that do harm %s -> %s", share_word(was->harmed_share).text,
                    share_word(now->harmed_share).text);
    return g_string_free(text, FALSE);
}

bool change_is_visible(const Comparison *comparison, const Row *row, size_t column) {
    if (row->entries[column].trend != TREND_CHANGED)
        return row->entries[column].trend != TREND_SAME;
    g_autofree char *before = entry_text(comparison, row, 0, false);
    g_autofree char *after = entry_text(comparison, row, column, false);
    return !g_str_equal(before, after);
}

static void append_rules(GString *reason, GsRules rules, const GsScenario *after) {
    for (GsRule rule = 0; rule < GS_RULE_COUNT; rule++)
        if (gs_rule_holds(rules, rule))
            append_item(reason, " ", "Rule %s%s: %s", gs_rule_name(rule),
                        gs_rule_holds(after->spring.rules, rule) ? "" : " does not hold there",
                        gs_rule_summary(rule));
}

static void append_set(GString *reason, json_t *set) {
    g_autoptr(GString) list = g_string_new(NULL);
    const char *key;
    json_t *value;
    json_object_foreach(set, key, value) {
        if (!g_str_has_prefix(key, "expect"))
            append_item(list, ", ", "%s=%s", key, json_string_value(value));
    }
    if (list->len > 0)
        append_item(reason, " ", "Set: %s.", list->str);
}

// A measure goes by the task that it counts for.
static char *decided_by(const Comparison *comparison, const Row *row, size_t index) {
    const Column *column = &comparison->columns[index];
    const GsScenario *scenario = column->subject->scenario;
    const Standing *entry = &row->entries[index];
    if (!entry->present)
        return NULL;
    int task = row->is_measure ? scenario->measures[entry->index].task : entry->index;
    return setting_clause(scenario, &column->sweep.tasks[task].worst.result.cause);
}

char *change_reason(const Comparison *comparison, const Row *row, size_t column) {
    const Column *after = &comparison->columns[column];
    const Standing *entry = &row->entries[column];
    GString *reason = g_string_new(NULL);
    g_autofree char *was = decided_by(comparison, row, 0);
    g_autofree char *now = decided_by(comparison, row, column);
    if (!entry->present || !row->entries[0].present) {
        g_string_append(reason, entry->present ? "It is new." : "It is gone.");
    } else if (g_strcmp0(was, now) != 0) {
        if (now)
            append_item(reason, " ", "Now: %s.", now);
        if (was)
            append_item(reason, " ", "Before: %s.", was);
    }
    append_rules(reason, entry->rules, after->subject->scenario);
    // A variant of a grid already has its settings for a name.
    if (reason->len == 0 || !strchr(after->name, '='))
        append_set(reason, after->set);
    if (reason->len == 0)
        g_string_append(reason, "Its work or its timing differs.");
    return g_string_free(reason, FALSE);
}
