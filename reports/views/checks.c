#include "reports/views/checks.h"

#include "reports/views/margins.h"
#include "reports/views/measures.h"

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
};

typedef struct {
    char *name;
    char *expected;
    char *actual;
    char *replay; // NULL unless it failed at some instant
} Wording;

static void wording_clear(Wording *wording) {
    g_free(wording->name);
    g_free(wording->expected);
    g_free(wording->actual);
    g_free(wording->replay);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wording, wording_clear)

static char *check_name(const GsScenario *scenario, const GsCheck *check) {
    if (check->measure) {
        g_autofree char *key = measure_key(scenario, check->measure);
        return g_strconcat(key, check->kind == GS_CHECK_EXERCISED ? ".exercised" : "", NULL);
    }
    const char *key = kinds[check->kind].key;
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
    if (check->kind == GS_CHECK_OUTCOME)
        return g_strdup(gs_outcome_name((GsOutcome)check->actual));
    return g_strdup(amount_word(check, check->actual).text);
}

static bool is_tolerated(Checks checks, const GsCheck *check) {
    return checks.swept && check->passed && check->failing_share > 0 && check->expectation;
}

static Wording word_check(Checks checks, const GsCheck *check) {
    Wording wording = {check_name(checks.subject->scenario, check), expected_text(check), NULL,
                       NULL};
    bool broke = !check->passed || is_tolerated(checks, check);
    // A sweep keeps the actual value of a failure alone.
    if (broke || !checks.swept)
        wording.actual = actual_text(check);
    if (broke && !checks.swept)
        wording.replay = g_strdup(checks.replay);
    else if (broke && check->kind != GS_CHECK_EXERCISED)
        wording.replay =
            replay_command(checks.subject, check->stop_at, checks.drawn ? check->life : GS_NONE);
    return wording;
}

static size_t count_failures(Checks checks) {
    size_t failures = 0;
    for (size_t i = 0; i < checks.count; i++)
        failures += !checks.items[i].passed;
    return failures;
}

// That a task was exercised is a condition of its expectations, and not one more of them.
static size_t count_expectations(Checks checks) {
    size_t count = 0;
    for (size_t i = 0; i < checks.count; i++)
        count += checks.items[i].kind != GS_CHECK_EXERCISED || !checks.items[i].passed;
    return count;
}

Doubts *checks_doubts(Checks checks) {
    Doubts *doubts = doubts_copy(checks.subject->doubts);

    if (count_expectations(checks) == 0 && checks.subject->must_assert)
        doubts_raise(doubts, DOUBT_NOTHING_ASSERTED, "expect", "the scenario has no expectations");
    if (checks.stop)
        doubt_stop_margins(doubts, checks.subject->scenario, checks.stop);
    if (checks.sweep)
        doubt_sweep_margins(doubts, checks.subject->scenario, checks.sweep);
    return doubts;
}

Verdict checks_verdict(Checks checks) {
    if (count_failures(checks) > 0)
        return VERDICT_FAIL;
    g_autoptr(Doubts) doubts = checks_doubts(checks);
    if (count_expectations(checks) > 0)
        return verdict_under(VERDICT_PASS, doubts);
    return checks.subject->must_assert && doubts_open(doubts) > 0 ? VERDICT_INCONCLUSIVE
                                                                  : VERDICT_UNCHECKED;
}

char *checks_tally(Checks checks) {
    Word all = count_word((int64_t)count_expectations(checks), "expectation");
    if (count_expectations(checks) == 0)
        return g_strdup("The scenario asserts nothing: it has no expectations.");
    if (count_failures(checks) > 0)
        return g_strdup_printf("%zu of %s failed.", count_failures(checks), all.text);
    return g_strdup_printf("%s held.", all.text);
}

static char *failure_text(Checks checks, const GsCheck *check, const Wording *wording) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "expected %s, actual %s", wording->expected, wording->actual);
    if (!checks.swept)
        return g_string_free(text, FALSE);
    if (check->kind == GS_CHECK_EXERCISED)
        g_string_append(text, "; it never started, so widen stop.between or --between");
    else if (check->failing_share > 0)
        append_item(text, "; ", "fails at %s of instants", share_word(check->failing_share).text);
    else
        g_string_append(text, "; fails only with every duration at its maximum");
    if (check->expectation && check->expectation->tolerate > 0 && check->failing_share > 0)
        append_item(text, ", ", "and only %s is tolerated",
                    share_word(check->expectation->tolerate).text);
    return g_string_free(text, FALSE);
}

// One sentence for all the tasks that the same name or glob tolerates.
static void add_tolerated(Section *section, Checks checks, const GsTaskExpectation *first) {
    g_autoptr(GString) list = g_string_new(NULL);
    for (size_t i = 0; i < checks.count; i++) {
        const GsCheck *check = &checks.items[i];
        if (!is_tolerated(checks, check) ||
            !g_str_equal(check->expectation->pattern, first->pattern))
            continue;
        g_autofree char *actual = actual_text(check);
        append_item(list, ", ", "%s (%s%s%s at %s)",
                    checks.subject->scenario->tasks[check->expectation->task].name,
                    check->kind == GS_CHECK_OUTCOME ? "" : kinds[check->kind].key,
                    check->kind == GS_CHECK_OUTCOME ? "" : ": ", actual,
                    share_word(check->failing_share).text);
    }
    g_autofree char *because = unwrapped(first->because ? first->because : "no reason is given");
    section_text(section, TONE_WARNING, "Tolerated at up to %s of instants, because %s: %s",
                 share_word(first->tolerate).text, because, list->str);
}

// Failures that one command replays stand together above it.
static void add_failures(Section *section, Checks checks) {
    g_autofree char *pending = NULL;
    for (size_t i = 0; i < checks.count; i++) {
        const GsCheck *check = &checks.items[i];
        g_auto(Wording) wording = word_check(checks, check);
        g_autofree char *failure = check->passed ? NULL : failure_text(checks, check, &wording);
        section_case(section, wording.name, failure, wording.replay);
        if (!failure)
            continue;
        if (pending && g_strcmp0(pending, wording.replay) != 0)
            section_code(section, pending);
        section_text(section, TONE_BAD, "%s: %s", wording.name, failure);
        g_free(pending);
        pending = g_steal_pointer(&wording.replay);
    }
    if (pending)
        section_code(section, pending);
}

void add_check_results(Section *section, Checks checks) {
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    for (const GsCheck *check = checks.items; check < checks.items + checks.count; check++)
        if (is_tolerated(checks, check) &&
            g_hash_table_add(said, (void *)check->expectation->pattern))
            add_tolerated(section, checks, check->expectation);
    if (count_failures(checks) > 0)
        section_heading(section, DEPTH_MAIN, "Failed expectations");
    add_failures(section, checks);
}

void add_checks(Section *section, Checks checks, const char *finding) {
    g_autoptr(Doubts) doubts = checks_doubts(checks);
    g_autofree char *tally = checks_tally(checks);
    section_verdict(section, checks_verdict(checks), "%s%s", finding, tally);
    add_check_results(section, checks);
    add_doubts(section, doubts);
}

static json_t *check_json(Checks checks, const GsCheck *check) {
    g_auto(Wording) wording = word_check(checks, check);
    json_t *json =
        json_pack("{so sb ss ss* ss*}", "name", json_text(wording.name), "passed", check->passed,
                  "expected", wording.expected, "actual", wording.actual, "replay", wording.replay);
    if (checks.swept)
        json_object_set_new(json, "failing_share", json_real(check->failing_share));
    if (is_tolerated(checks, check))
        json_object_set_new(json, "because", json_text(check->expectation->because));
    return json;
}

void put_checks(json_t *entry, Checks checks) {
    json_t *list = json_array();
    for (size_t i = 0; i < checks.count; i++)
        json_array_append_new(list, check_json(checks, &checks.items[i]));
    g_autoptr(Doubts) doubts = checks_doubts(checks);
    put_doubts(entry, doubts);
    put_verdict(entry, checks_verdict(checks));
    json_object_set_new(entry, "checks", list);
}
