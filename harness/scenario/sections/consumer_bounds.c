// expect.consumers, the measures that it bounds, and what casts doubt on them.
#include "harness/scenario/sections/consumers.h"
#include "sim/gracesim.h"

static const Field bound_fields[] = {
    {KEY("lost", &count_shape, "At most this many messages committed and never processed.")},
    {KEY("redelivered", &count_shape, "At most this many given to the work and not committed.")},
    {0},
};

const Shape consumer_bounds_shape = {.named = SHAPE(.fields = bound_fields, .example = "{lost: 0}"),
                                     .max_count = MAX_PATTERNS};

static const char *const measure_names[] = {
    [GS_PROCESSED] = "processed", [GS_LOST] = "lost", [GS_REDELIVERED] = "redelivered"};

static bool consumes(const GsScenario *model, int task) { return model->tasks[task].consumer; }

// Every glob that matches applies, so the tightest decides.
static int64_t tightest(const GArray *matches, guint from, guint to, const char *name) {
    int64_t bound = GS_FOREVER;
    for (guint i = from; i < to; i++) {
        const Node *written = node_given(g_array_index(matches, Match, i).value, name);
        bound = MIN(bound, shape_value(&count_shape, written, GS_FOREVER));
    }
    return bound < GS_FOREVER ? bound : GS_UNSET;
}

static void add_measures(Reader *reader, int task, const GArray *matches, guint from, guint to) {
    for (int kind = 0; kind < GS_CONSUMER_MEASURE_COUNT; kind++)
        add_measure(reader,
                    (GsMeasure){.group = GS_CONSUMER_GROUP,
                                .task = task,
                                .kind = kind,
                                .name = measure_names[kind],
                                .is_loss = kind != GS_PROCESSED,
                                .at_most = tightest(matches, from, to, measure_names[kind])});
}

static void doubt_consumer(Reader *reader, const GsTask *task, bool loss_is_bounded) {
    const GsConsumer *consumer = task->consumer;
    GPtrArray *findings = reader->scenario->findings;
    Place place = reader->scenario->task_places[task - reader->tasks];
    if (gs_consumer_load(reader->model, task) > 1)
        finding_add(findings, FINDING_GROWING_BACKLOG, task->name, place,
                    "messages reach %s faster than its executor works them off", task->name);
    bool unjoined = consumer->join == 0 && consumer->stopped_by != GS_STOPPED_IN_PHASE &&
                    consumer->stopped_by != GS_STOPPED_NEVER;
    if (loss_is_bounded && !reader->model->stop.kill && unjoined && consumer->wakeup &&
        task->executor != GS_NONE)
        finding_add(findings, FINDING_RACE, task->name, place,
                    "nothing waits for the thread of %s, so a real stop can catch it in the "
                    "middle of a hand-off and lose the rest of that poll",
                    task->name);
}

bool read_consumer_bounds(Reader *reader, const Node *bounds) {
    g_autoptr(GArray) matches = match_tasks(reader, bounds, "consumer", consumes);
    if (!matches)
        return false;
    guint next = 0;
    for (int task = 0; task < (int)reader->model->task_count; task++) {
        guint first = next;
        for (; next < matches->len && g_array_index(matches, Match, next).task == task; next++) {
            Match match = g_array_index(matches, Match, next);
            if (!node_given(match.value, "lost") && !node_given(match.value, "redelivered"))
                return fail_at(reader->error, match.value->place,
                               "the expectation for \"%s\" asserts nothing; bound lost or "
                               "redelivered",
                               match.pattern);
        }
        if (consumes(reader->model, task)) {
            add_measures(reader, task, matches, first, next);
            doubt_consumer(reader, &reader->tasks[task],
                           tightest(matches, first, next, "lost") != GS_UNSET);
        }
    }
    return true;
}
