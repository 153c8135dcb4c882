#include "reports/views/failures.h"

#include "reports/views/measures.h"

enum { MOST_KINDS_SHOWN = 4 };

static const struct {
    const char *key;
    bool is_bound;
    bool is_duration;
} kinds[] = {
    [GS_CHECK_EXIT_CODE] = {"exit-code", false, false},
    [GS_CHECK_EXIT_WITHIN] = {"exit-within", true, true},
    [GS_CHECK_OUTCOME] = {"outcome", false, false},
    [GS_CHECK_RUNS] = {"runs", false, false},
    [GS_CHECK_DROPPED] = {"dropped", true, false},
    [GS_CHECK_REJECTED] = {"rejected", true, false},
    [GS_CHECK_LATE] = {"late-at-most", true, true},
    [GS_CHECK_OVERLAP] = {"overlap-at-most", true, false},
    [GS_CHECK_MEASURE] = {NULL, true, false},
    [GS_CHECK_EXERCISED] = {"exercised", false, false},
    [GS_CHECK_BACKLOG] = {"backlog", false, false},
};

void wording_clear(Wording *wording) {
    g_free(wording->name);
    g_free(wording->expected);
    g_free(wording->actual);
    g_free(wording->replay);
}

static char *check_name(const GsScenario *scenario, const GsCheck *check) {
    if (check->measure) {
        g_autofree char *key = measure_key(scenario, check->measure);
        return g_strconcat(key, check->kind == GS_CHECK_EXERCISED ? ".exercised" : "", NULL);
    }
    const char *key = kinds[check->kind].key;
    if (check->kind == GS_CHECK_BACKLOG)
        return g_strdup_printf("tasks.%s.%s", scenario->tasks[check->task].name, key);
    if (!check->expectation)
        return g_strdup(key);
    const char *task = scenario->tasks[check->expectation->task].name;
    if (g_str_equal(task, check->expectation->pattern))
        return g_strdup_printf("tasks.%s.%s", task, key);
    return g_strdup_printf("tasks.%s.%s (%s)", task, key, check->expectation->pattern);
}

static Word amount_word(const GsCheck *check, int64_t amount) {
    if (check->kind == GS_CHECK_MEASURE)
        return measure_word(check->measure, amount);
    return kinds[check->kind].is_duration ? duration_word(amount) : number_word(amount);
}

static char *expected_text(const GsCheck *check) {
    if (check->kind == GS_CHECK_EXERCISED)
        return g_strdup("a run in the window");
    if (check->kind == GS_CHECK_BACKLOG)
        return g_strdup("a backlog that stays bounded");
    if (check->kind != GS_CHECK_OUTCOME)
        return g_strconcat(kinds[check->kind].is_bound ? "at most " : "",
                           amount_word(check, check->expected).text, NULL);
    GString *allowed = g_string_new(check->expectation->safe ? "safe" : "");
    for (GsOutcome outcome = GS_KILLED; outcome <= GS_IDLE; outcome++)
        if ((check->expectation->outcomes >> outcome) & 1U)
            append_item(allowed, " or ", "%s", gs_outcome_name(outcome));
    return g_string_free(allowed, FALSE);
}

static char *actual_text(const GsCheck *check) {
    if (check->kind == GS_CHECK_EXERCISED)
        return g_strdup(check->passed ? "exercised" : "not exercised");
    if (check->kind == GS_CHECK_BACKLOG)
        return g_strdup_printf("one that grows without bound: the work needs %s and has %s",
                               count_word(check->actual, "thread").text,
                               number_word(check->expected).text);
    if (check->kind == GS_CHECK_OUTCOME)
        return g_strdup(gs_outcome_name((GsOutcome)check->actual));
    return g_strdup(amount_word(check, check->actual).text);
}

bool is_unjudged(Checks checks, const GsCheck *check) {
    return !checks.stop && !checks.sweep && !check->passed &&
           check->actual == (check->kind == GS_CHECK_OUTCOME ? GS_UNKNOWN : GS_UNSET);
}

bool has_failed(Checks checks, const GsCheck *check) {
    return !check->passed && !is_unjudged(checks, check);
}

bool is_tolerated(Checks checks, const GsCheck *check) {
    return checks.swept && check->passed && check->failing_share > 0 && check->expectation;
}

Wording word_check(Checks checks, const GsCheck *check) {
    Wording wording = {check_name(checks.subject->scenario, check), expected_text(check), NULL,
                       NULL};
    bool broke = !check->passed || is_tolerated(checks, check);
    // A sweep keeps the actual value of a failure alone.
    if (broke || !checks.swept)
        wording.actual = actual_text(check);
    if (broke && !checks.swept)
        wording.replay = g_strdup(checks.replay);
    else if (broke && check->kind != GS_CHECK_EXERCISED)
        wording.replay = replay_command(checks.subject, check->stop_at,
                                        checks.drawn || check->life != 1 ? check->life : GS_NONE);
    return wording;
}

static char *failure_text(Checks checks, const GsCheck *check, const Wording *wording) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "expected %s, actual %s", wording->expected, wording->actual);
    if (!checks.swept)
        return g_string_free(text, FALSE);
    if (check->kind == GS_CHECK_EXERCISED)
        g_string_append(text, "; it never started, so widen stop.between or --between");
    else if (check->kind == GS_CHECK_BACKLOG)
        g_string_append(text, "; add threads, bound the queue, or correct the rate");
    else if (check->expectation &&
             checks.subject->scenario->tasks[check->expectation->task].untimed)
        return g_string_free(g_string_append(text, "; fails when a stop meets a call"), FALSE);
    else if (check->failing_share > 0)
        append_item(text, "; ", "fails at %s of instants", share_word(check->failing_share).text);
    else
        g_string_append(text, "; fails too seldom to measure");
    if (check->expectation && check->expectation->tolerate > 0 && check->failing_share > 0)
        append_item(text, ", ", "and only %s is tolerated",
                    share_word(check->expectation->tolerate).text);
    return g_string_free(text, FALSE);
}

// One sentence for all the tasks that the same name or glob tolerates.
static void add_tolerated(Section *section, Checks checks, const GsTaskExpectation *first) {
    g_autoptr(GString) list = g_string_new(NULL);
    int count = 0;
    for (size_t i = 0; i < checks.count; i++) {
        const GsCheck *check = &checks.items[i];
        if (!is_tolerated(checks, check) ||
            !g_str_equal(check->expectation->pattern, first->pattern))
            continue;
        if (++count > FEW_ALIKE && !section->verbose)
            continue;
        g_autofree char *actual = actual_text(check);
        append_item(list, ", ", "%s (%s%s%s at %s)",
                    checks.subject->scenario->tasks[check->expectation->task].name,
                    check->kind == GS_CHECK_OUTCOME ? "" : kinds[check->kind].key,
                    check->kind == GS_CHECK_OUTCOME ? "" : ": ", actual,
                    share_word(check->failing_share).text);
    }
    if (count > FEW_ALIKE && !section->verbose)
        append_item(list, " and ", "%d more", count - FEW_ALIKE);
    g_autofree char *because = unwrapped(first->because ? first->because : "no reason is given");
    section_text(section, TONE_WARNING, "Tolerated at up to %s of instants, because %s: %s",
                 share_word(first->tolerate).text, because, list->str);
}

static void add_cases(Section *section, Checks checks) {
    for (const GsCheck *check = checks.items; check < checks.items + checks.count; check++) {
        g_auto(Wording) wording = word_check(checks, check);
        g_autofree char *failure = check->passed ? NULL : failure_text(checks, check, &wording);
        if (!is_unjudged(checks, check))
            section_case(section, wording.name, failure, wording.replay);
    }
}

static int by_share(const void *left, const void *right) {
    double a = (*(const GsCheck *const *)left)->failing_share;
    double b = (*(const GsCheck *const *)right)->failing_share;
    return (a < b) - (a > b);
}

// An array of checks for each way of failing. Only tasks' checks can be alike.
static GPtrArray *failures_by_kind(Checks checks, bool together) {
    GPtrArray *groups = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (const GsCheck *check = checks.items; check < checks.items + checks.count; check++) {
        if (!has_failed(checks, check))
            continue;
        g_auto(Wording) wording = word_check(checks, check);
        char *key = g_strdup_printf("%d %s %s", check->kind, wording.expected,
                                    check->kind == GS_CHECK_OUTCOME ? wording.actual : "");
        bool can_join = together && check->expectation;
        GPtrArray *group = can_join ? g_hash_table_lookup(known, key) : NULL;
        if (!group)
            g_ptr_array_add(groups, group = g_ptr_array_new());
        g_hash_table_insert(known, key, group);
        g_ptr_array_add(group, (void *)check);
    }
    return groups;
}

static void add_group(Section *section, Checks checks, const GPtrArray *group,
                      const Wording *first) {
    g_autofree char *failure = failure_text(checks, group->pdata[0], first);
    section_text(section, TONE_BAD, "%s: %s", first->name, failure);
    if (group->len == 1)
        return;
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 1; i < group->len; i++)
        g_array_append_val(tasks, ((const GsCheck *)group->pdata[i])->expectation->task);
    g_autofree char *names = task_names(checks.subject->scenario, (int *)tasks->data, tasks->len);
    section_item(section, TONE_PLAIN, "Likewise: %s", names);
}

// Failures that one command replays stand together above it.
static void add_groups(Section *section, Checks checks, const GPtrArray *groups, guint count) {
    g_autofree char *pending = NULL;
    for (guint i = 0; i < count; i++) {
        GPtrArray *group = groups->pdata[i];
        g_ptr_array_sort(group, by_share);
        g_auto(Wording) first = word_check(checks, group->pdata[0]);
        if (pending && g_strcmp0(pending, first.replay) != 0)
            section_code(section, pending);
        g_free(pending);
        add_group(section, checks, group, &first);
        pending = g_steal_pointer(&first.replay);
    }
    if (pending)
        section_code(section, pending);
}

void add_failures(Section *section, Checks checks) {
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (const GsCheck *check = checks.items; check < checks.items + checks.count; check++)
        if (is_tolerated(checks, check) &&
            g_hash_table_add(said, (void *)check->expectation->pattern))
            add_tolerated(section, checks, check->expectation);
    add_cases(section, checks);
    g_autoptr(GPtrArray) each = failures_by_kind(checks, false);
    if (each->len > 0)
        section_heading(section, DEPTH_MAIN, "Failed expectations");
    if (each->len > FEW_ALIKE && !section->verbose) {
        g_autoptr(GPtrArray) groups = failures_by_kind(checks, true);
        add_groups(section, checks, groups, MIN(groups->len, MOST_KINDS_SHOWN));
        if (groups->len > MOST_KINDS_SHOWN)
            section_text(section, TONE_QUIET, "%s of failure; --verbose lists them.",
                         count_word(groups->len - MOST_KINDS_SHOWN, "more kind").text);
        section_heading(section, DEPTH_MORE, "Each failed expectation");
    }
    add_groups(section, checks, each, each->len);
}
