#include "harness/scenario/sections/consumers.h"
#include "harness/scenario/sections/locks.h"
#include "harness/scenario/sections/reader.h"

enum { WORD_SAFE = GS_OUTCOME_COUNT, WORD_POSTPONED };
static const char *outcome_word(size_t position) {
    if (position < GS_OUTCOME_COUNT)
        return gs_outcome_name((GsOutcome)position);
    return position == WORD_SAFE ? "safe" : position == WORD_POSTPONED ? "postponed" : NULL;
}

static const Shape outcome_shape = {.scalar = SCALAR_WORD, .word_at = outcome_word};

#define OUTCOMES                                                                                   \
    .scalar = SCALAR_WORD, .word_at = outcome_word, .items = &outcome_shape, .min_count = 1

static const Field task_fields[] = {
    {KEY("outcome", SHAPE(OUTCOMES), "The outcome, or a list of those allowed.")},
    {KEY("runs", &count_shape, "Exactly this many runs."), SLOT(GsTaskExpectation, runs)},
    {KEY("dropped", &count_shape, "At most this much work dropped."),
     SLOT(GsTaskExpectation, dropped)},
    {KEY("rejected", &count_shape, "At most this much work rejected."),
     SLOT(GsTaskExpectation, rejected)},
    {KEY("late-at-most", &duration_shape, "The longest that a run may wait for a thread."),
     SLOT(GsTaskExpectation, late_at_most)},
    {KEY("overlap-at-most", &count_shape, "The most runs at once."),
     SLOT(GsTaskExpectation, overlap_at_most)},
    {KEY("tolerate", SHAPE(.scalar = SCALAR_PERCENT, .max = 100),
         "The share of a sweep's instants that may fail, such as 0.1%."),
     SLOT(GsTaskExpectation, tolerate), .needs = WORDS("because")},
    {KEY("because", &text_shape, "Why that risk is accepted."), SLOT(GsTaskExpectation, because)},
    {0},
};

static const Shape task_shape = {OUTCOMES, .fields = task_fields, .short_for = "outcome"};

static const Field expect_fields[] = {
    {KEY("exit-code", SHAPE(.scalar = SCALAR_INTEGER, .max = 255),
         "143 after a shutdown in time, 137 after SIGKILL."),
     SLOT(GsExpect, exit_code)},
    {KEY("exit-within", &duration_shape, "Counted from the beginning of the stop."),
     SLOT(GsExpect, exit_within)},
    {KEY("tasks", SHAPE(.named = &task_shape, .max_count = MAX_PATTERNS),
         "A name or a glob to what must become of that task.")},
    {KEY("consumers", &consumer_bounds_shape,
         "A name or a glob to the most messages that a stop may cost.")},
    {KEY("locks", &lock_expectations_shape,
         "A name or a glob to bounds on that task's firings across replicas.")},
    {0},
};

const Shape expect_shape = {.fields = expect_fields};

static bool read_task_expectation(Reader *reader, Match match, GsTaskExpectation *expected) {
    *expected = (GsTaskExpectation){.task = match.task,
                                    .pattern = match.pattern,
                                    .runs = GS_UNSET,
                                    .dropped = GS_UNSET,
                                    .rejected = GS_UNSET,
                                    .late_at_most = GS_UNSET,
                                    .overlap_at_most = GS_UNSET};
    shape_store(&task_shape, match.value, ALL_KINDS, expected);
    const Node *words =
        match.value->kind == NODE_MAP ? node_given(match.value, "outcome") : match.value;
    for (size_t i = 0; i < list_count(words); i++) {
        int64_t outcome = shape_value(&outcome_shape, list_item(words, i), 0);
        if (outcome == WORD_SAFE)
            expected->safe = true;
        else if (outcome == WORD_POSTPONED)
            expected->outcomes |=
                1U << (gs_makes_up_firings(&reader->tasks[match.task]) ? GS_DROPPED : GS_IDLE);
        else
            expected->outcomes |= 1U << outcome;
    }
    int64_t bound = MAX(MAX(expected->runs, expected->dropped), expected->rejected);
    bound = MAX(bound, MAX(expected->late_at_most, expected->overlap_at_most));
    return words || bound != GS_UNSET ||
           fail_at(reader->error, match.value->place,
                   "the expectation for \"%s\" asserts nothing; give it an outcome or a bound",
                   match.pattern);
}

// Where the platform's files lose the signal, no shutdown runs at all, and tasks survive only by
// the luck of the instant. That must not pass unless the scenario shows that it is known.
static void expect_the_signal_to_arrive(Reader *reader, const Node *expect) {
    const Node *stated = node_get(reader->scenario->tree, "platform");
    GsScenario *model = reader->model;
    if (expect && expect->count > 0 && model->expect.exit_code == GS_UNSET && !model->stop.kill &&
        model->platform.signal_fate == GS_SIGNAL_SWALLOWED &&
        !node_given(stated, "signal-reaches-jvm"))
        model->expect.exit_code = 143;
}

bool read_expect(Reader *reader, const Node *expect) {
    g_autoptr(GArray) matches = match_tasks(reader, node_given(expect, "tasks"), "task", NULL);
    if (!matches)
        return false;
    GsTaskExpectation *tasks = ARENA_NEW(reader->arena, GsTaskExpectation, matches->len);
    for (guint i = 0; i < matches->len; i++)
        if (!read_task_expectation(reader, g_array_index(matches, Match, i), &tasks[i]))
            return false;
    reader->model->expect = (GsExpect){GS_UNSET, GS_UNSET, tasks, matches->len};
    shape_store(&expect_shape, expect, ALL_KINDS, &reader->model->expect);
    expect_the_signal_to_arrive(reader, expect);
    return read_consumer_bounds(reader, node_given(expect, "consumers")) &&
           read_lock_measures(reader, node_given(expect, "locks"));
}
