// What a task does in each run: its durations, steps and retries.
#include "harness/scenario/sections/reader.h"

enum { MAX_STEPS = 1000 };

static const Shape durations_shape = {.items = &duration_shape, .min_count = 1};

static const Field drawn_fields[] = {
    {KEY("min", &duration_shape, "The shortest of a uniform draw."), SLOT(GsTakes, low),
     .needs = WORDS("max")},
    {KEY("max", &duration_shape, "The longest of a uniform draw."), SLOT(GsTakes, high),
     .needs = WORDS("min")},
    {KEY("median", &period_shape, "The median of a log-normal draw."), SLOT(GsTakes, low),
     .needs = WORDS("p99")},
    {KEY("p99", &period_shape, "The 99th percentile of a log-normal draw."), SLOT(GsTakes, high),
     .needs = WORDS("median")},
    {KEY("samples", &durations_shape, "Measured durations, of which one is drawn.")},
    {0},
};

#define ONE_RUN                                                                                    \
    .scalar = SCALAR_DURATION, .forever = "unknown", .fields = drawn_fields,                       \
    .one_of = WORDS("min", "median", "samples"), .forms_replace = true

const Shape takes_shape = {ONE_RUN, .items = SHAPE(ONE_RUN), .min_count = 1};

static const Field step_fields[] = {
    {KEY("name", &text_shape, "What reports call the step."), SLOT(GsStep, name)},
    {KEY("takes", &takes_shape, "How long the step takes.")},
    {KEY("interruptible", &flag_shape, "Whether an interrupt ends it."),
     SLOT(GsStep, interruptible)},
    {KEY("uses", &texts_shape, "Beans that must be open when it ends.")},
    {KEY("unsafe", &text_shape, "What a run cut short in this step costs."), SLOT(GsStep, unsafe)},
    {KEY("hands-off", &hand_offs_shape, "The tasks that the step starts.")},
    {0},
};

static const Shape step_shape = {.fields = step_fields};
const Shape steps_shape = {.items = &step_shape, .min_count = 1, .max_count = MAX_STEPS};

static const Field retry_fields[] = {
    {KEY("delays", &durations_shape, "The wait before each further attempt.")},
    {KEY("attempts", &size_shape, "How many attempts, with the first."), SLOT(GsRetry, attempts),
     .needs = WORDS("delay")},
    {KEY("delay", &duration_shape, "The wait before the second attempt."), SLOT(GsRetry, delay),
     .needs = WORDS("attempts")},
    {KEY("multiplier", SHAPE(.scalar = SCALAR_DECIMAL, .min = 1, .max = 1000),
         "Each wait is this many times the last; default 1."),
     SLOT(GsRetry, multiplier), .needs = WORDS("attempts")},
    {KEY("max-delay", &duration_shape, "The longest wait."), SLOT(GsRetry, max_delay),
     .needs = WORDS("attempts")},
    {0},
};

const Shape retry_shape = {
    .fields = retry_fields, .one_of = WORDS("delays", "attempts"), .forms_replace = true};

static bool read_takes(Reader *reader, const Node *node, GsTakes *takes);

static bool read_several(Reader *reader, const Node *list, GsTakesKind kind, GsTakes *takes) {
    GsTakes *items = ARENA_NEW(reader->arena, GsTakes, list->count);
    *takes = (GsTakes){.kind = kind, .items = items, .item_count = list->count};
    for (size_t i = 0; i < list->count; i++) {
        if (!read_takes(reader, list->items[i], &items[i]))
            return false;
        if (items[i].kind == GS_TAKES_UNKNOWN)
            takes->kind = GS_TAKES_UNKNOWN;
    }
    return true;
}

static bool read_takes(Reader *reader, const Node *node, GsTakes *takes) {
    if (node->kind == NODE_LIST)
        return read_several(reader, node, GS_TAKES_BY_RUN, takes);
    if (node_given(node, "samples"))
        return read_several(reader, node_given(node, "samples"), GS_TAKES_SAMPLES, takes);
    if (node->kind == NODE_SCALAR) {
        GsDuration duration = shape_value(&takes_shape, node, 0);
        *takes = duration == GS_FOREVER ? (GsTakes){.kind = GS_TAKES_UNKNOWN}
                                        : (GsTakes){.low = duration, .high = duration};
        return true;
    }
    bool uniform = node_given(node, "min");
    *takes = (GsTakes){.kind = uniform ? GS_TAKES_UNIFORM : GS_TAKES_LOG_NORMAL};
    shape_store(&takes_shape, node, ALL_KINDS, takes);
    return takes->low <= takes->high ||
           fail_at(reader->error, node->place, "%s",
                   uniform ? "min is above max" : "median is above p99");
}

// Over the defaults that the step holds. A task has the same keys, but for the name.
static bool read_step(Reader *reader, const Node *node, GsStep *step) {
    shape_store(&step_shape, node, ALL_KINDS, step);
    const Node *takes = node_given(node, "takes");
    const Node *uses = node_given(node, "uses");
    return (!takes || read_takes(reader, takes, &step->takes)) &&
           (!uses || find_beans(reader, uses, &step->uses));
}

void read_retry(Reader *reader, const Node *node, GsRetry *retry) {
    *retry = (GsRetry){.multiplier = 1, .max_delay = GS_FOREVER};
    shape_store(&retry_shape, node, ALL_KINDS, retry);
    const Node *list = node_given(node, "delays");
    if (!list)
        return;
    GsDuration *delays = ARENA_NEW(reader->arena, GsDuration, list->count);
    for (size_t i = 0; i < list->count; i++)
        delays[i] = shape_value(&duration_shape, list->items[i], 0);
    retry->delays = delays;
    retry->attempts = (int64_t)list->count + 1;
}

bool read_body(Reader *reader, const Node *node, GsTask *task) {
    GsStep defaults = {.interruptible = true};
    if (!read_step(reader, node, &defaults))
        return false;
    const Node *list = node_given(node, "steps");
    if (list && node_given(node, "hands-off"))
        return fail_at(reader->error, node_key(node, "hands-off")->place,
                       "%s has steps; put hands-off on the one that makes the call", task->name);
    size_t count = list ? list->count : 1;
    GsStep *steps = ARENA_NEW(reader->arena, GsStep, count);
    for (size_t i = 0; i < count; i++) {
        const Node *step = list ? list->items[i] : node;
        steps[i] = defaults;
        if (list && !read_step(reader, step, &steps[i]))
            return false;
        if (!read_hand_offs(reader, node_given(step, "hands-off"), task, &steps[i]))
            return false;
        if (!node_given(step, "takes") && !node_given(node, "takes") &&
            task->trigger != GS_SWITCHED_OFF)
            return fail_at(reader->error, step->place,
                           "%s%s needs \"takes\": a duration, or unknown", list ? "a step of " : "",
                           task->name);
        if (steps[i].takes.kind == GS_TAKES_UNKNOWN)
            add_unknown_task(reader, task);
    }
    task->steps = steps;
    task->step_count = count;
    read_retry(reader, node_given(node, "retry"), &task->retry);
    return true;
}
