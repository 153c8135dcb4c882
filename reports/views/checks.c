#include "reports/views/checks.h"

#include <signal.h>

#include "reports/views/allowed.h"
#include "reports/views/failures.h"
#include "reports/views/margins.h"

static size_t count_failures(Checks checks) {
    size_t failures = 0;
    for (size_t i = 0; i < checks.count; i++)
        failures += has_failed(checks, &checks.items[i]);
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
    for (const GsCheck *check = checks.items; check < checks.items + checks.count; check++)
        if (is_unjudged(checks, check) && check->kind != GS_CHECK_OUTCOME) {
            g_auto(Wording) wording = word_check(checks, check);
            doubts_raise(doubts, DOUBT_NO_EVIDENCE, wording.name, "nothing shows whether %s held",
                         wording.name);
        }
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

bool checks_failed(Checks checks) { return count_failures(checks) > 0; }

char *checks_tally(Checks checks) {
    Word all = count_word((int64_t)count_expectations(checks), "expectation");
    if (count_expectations(checks) == 0)
        return g_strdup("The scenario asserts nothing: it has no expectations.");
    if (count_failures(checks) > 0)
        return g_strdup_printf("%zu of %s failed.", count_failures(checks), all.text);
    size_t unjudged = 0;
    for (size_t i = 0; i < checks.count; i++)
        unjudged += is_unjudged(checks, &checks.items[i]);
    if (unjudged > 0)
        return g_strdup_printf("%zu of %s could not be judged.", unjudged, all.text);
    return g_strdup_printf("%s held.", all.text);
}

void add_check_results(Section *section, Checks checks) { add_failures(section, checks); }

// Tune changes budgets and pools, so it helps where work was hurt or the exit was late.
static bool is_tunable(Checks checks) {
    for (const GsCheck *check = checks.items; check < checks.items + checks.count; check++)
        if (!check->passed &&
            (check->kind == GS_CHECK_OUTCOME
                 ? gs_outcome_harmful((GsOutcome)check->actual)
                 : check->kind == GS_CHECK_EXIT_CODE && check->actual == 128 + SIGKILL))
            return !checks.subject->scenario->replicas;
    return false;
}

static void add_next_step(Section *section, Checks checks) {
    section_text(section, TONE_PLAIN,
                 is_tunable(checks)
                     ? "Next: run gracesim tune on it, which looks for settings that pass."
                     : "Next: replay the first failure below, to see its cause.");
}

// A pass says nothing of a task that no expectation names.
static void add_unasserted_harm(Section *section, Checks checks) {
    const GsScenario *scenario = checks.subject->scenario;
    g_autofree Allowed *allowed = allowed_outcomes(scenario, checks.items, checks.count);
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < (int)scenario->task_count; i++) {
        const GsTaskResult *result =
            checks.stop ? &checks.stop->tasks[i] : &checks.sweep->tasks[i].worst.result;
        if (!allowed[i].is_asserted && gs_is_risk(scenario, i, result->outcome))
            g_array_append_val(tasks, i);
    }
    g_autofree char *names = task_names(scenario, (int *)tasks->data, tasks->len);
    if (tasks->len > 0)
        section_text(section, TONE_WARNING, "Hurt, but no outcome is expected of: %s", names);
}

void add_checks(Section *section, Checks checks, const char *finding) {
    g_autoptr(Doubts) doubts = checks_doubts(checks);
    g_autofree char *tally = checks_tally(checks);
    section_verdict(section, checks_verdict(checks), "%s%s", finding, tally);
    if (section->verdict == VERDICT_FAIL)
        add_next_step(section, checks);
    else if (count_expectations(checks) > 0)
        add_unasserted_harm(section, checks);
    add_failures(section, checks);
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
