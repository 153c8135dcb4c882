// The tasks that a step starts.
#include "harness/scenario/sections/reader.h"

enum { AT_START, AT_END, AT_UNKNOWN, MAX_HAND_OFFS = 1000, MAX_CALLS = 1000000 };

static const Shape at_shape = {.scalar = SCALAR_WORD, .words = WORDS("start", "end", "unknown")};

static const Field hand_off_fields[] = {
    {KEY("task", &text_shape, "The task that it starts."), .required = true},
    {KEY("at", &at_shape, "Where in the run; default unknown, which judges both.")},
    {KEY("count", SHAPE(.scalar = SCALAR_INTEGER, .min = 1, .max = MAX_CALLS),
         "How many runs it starts; default 1."),
     SLOT(GsHandOff, count)},
    {KEY("waits", &flag_shape, "Whether it waits for them. Its takes includes the wait."),
     SLOT(GsHandOff, waits)},
    {KEY("waits-at-most", &duration_shape, "It does not wait for a task that can take longer."),
     SLOT(GsHandOff, waits_at_most)},
    {KEY("delay", &duration_shape, "It gives them to a scheduler, to run after this time."),
     SLOT(GsHandOff, delay)},
    {0},
};

#define HAND_OFF .scalar = SCALAR_TEXT, .fields = hand_off_fields, .short_for = "task"

static const Shape hand_off_shape = {HAND_OFF};
const Shape hand_offs_shape = {HAND_OFF, .items = &hand_off_shape, .max_count = MAX_HAND_OFFS};

static const Node *task_nodes(const Reader *reader) {
    return node_given(reader->scenario->tree, "tasks");
}

bool find_task(Reader *reader, const Node *name, int *task) {
    const Node *tasks = task_nodes(reader);
    g_autofree const char **names = g_new0(const char *, tasks->count + 1);
    for (*task = 0; *task < (int)tasks->count; ++*task) {
        names[*task] = tasks->keys[*task]->text;
        if (g_str_equal(names[*task], name->text))
            return true;
    }
    return fail_unknown(reader->error, name->place, "task", name->text, names);
}

static bool check_target(Reader *reader, const Node *name, const GsHandOff *hand_off) {
    const Node *target = task_nodes(reader)->items[hand_off->task];
    if (node_given(target, "handed-off") || (node_given(target, "submit") && hand_off->delay == 0))
        return true;
    return fail_at(reader->error, name->place, "%s cannot be handed to%s; give it the trigger %s",
                   name->text, hand_off->delay > 0 ? " with a delay" : "",
                   hand_off->delay > 0 ? "handed-off" : "handed-off or submit");
}

bool read_hand_offs(Reader *reader, const Node *list, const GsTask *task, GsStep *step) {
    GsHandOff *hand_offs = ARENA_NEW(reader->arena, GsHandOff, list_count(list));
    step->hand_offs = hand_offs;
    step->hand_off_count = list_count(list);
    for (size_t i = 0; i < list_count(list); i++) {
        const Node *node = list_item(list, i);
        const Node *name = node->kind == NODE_MAP ? node_given(node, "task") : node;
        int64_t at = shape_value(&at_shape, node_given(node, "at"), AT_UNKNOWN);
        hand_offs[i] = (GsHandOff){.count = 1, .at_end = at == AT_END};
        shape_store(&hand_off_shape, node, ALL_KINDS, &hand_offs[i]);
        if (!find_task(reader, name, &hand_offs[i].task) ||
            !check_target(reader, name, &hand_offs[i]))
            return false;
        if (at == AT_UNKNOWN && task->trigger != GS_SWITCHED_OFF)
            hand_offs[i].question =
                add_question(reader, "start", "end", "`at` of the hand-off from %s to %s",
                             task->name, name->text);
    }
    return true;
}

typedef enum { UNSEEN, ON_PATH, FROM_UNTIMED, FROM_TIMED } Visit;

// Goes down from a task that has runs, and marks what it starts. Returns a task on a cycle, or
// GS_NONE.
static int follow(GsTask *tasks, int index, Visit source, Visit *visits) {
    if (visits[index] == ON_PATH)
        return index;
    if (visits[index] >= source)
        return GS_NONE;
    visits[index] = ON_PATH;
    for (const GsStep *step = tasks[index].steps;
         step < tasks[index].steps + tasks[index].step_count; step++) {
        for (size_t i = 0; i < step->hand_off_count; i++) {
            int cycle = follow(tasks, step->hand_offs[i].task, source, visits);
            if (cycle != GS_NONE)
                return cycle;
        }
    }
    visits[index] = source;
    return GS_NONE;
}

static bool mark_untimed(Reader *reader) {
    int count = (int)reader->model->task_count;
    g_autofree Visit *visits = g_new0(Visit, count + 1);
    for (int index = 0; index < count; index++) {
        const GsTask *task = &reader->tasks[index];
        bool timed = !task->time_unknown && task->trigger != GS_HANDED_OFF &&
                     task->trigger != GS_SWITCHED_OFF;
        int cycle = follow(reader->tasks, index, timed ? FROM_TIMED : FROM_UNTIMED, visits);
        if (cycle != GS_NONE)
            return fail_at(reader->error, reader->scenario->task_places[cycle],
                           "%s hands off to itself, directly or not; write a chain with repeats, "
                           "or an endless worker with loop",
                           reader->tasks[cycle].name);
    }
    for (int index = 0; index < count; index++)
        reader->tasks[index].untimed =
            visits[index] == FROM_UNTIMED && reader->tasks[index].trigger != GS_SWITCHED_OFF;
    return true;
}

// Calls the function with each hand-off until it gives false.
static bool each_hand_off(Reader *reader,
                          bool (*visit)(Reader *reader, int from, const GsHandOff *hand_off)) {
    for (int task = 0; task < (int)reader->model->task_count; task++)
        for (size_t step = 0; step < reader->tasks[task].step_count; step++)
            for (size_t i = 0; i < reader->tasks[task].steps[step].hand_off_count; i++)
                if (!visit(reader, task, &reader->tasks[task].steps[step].hand_offs[i]))
                    return false;
    return true;
}

static bool mark_target(Reader *reader, G_GNUC_UNUSED int from, const GsHandOff *hand_off) {
    reader->tasks[hand_off->task].is_handed_to = true;
    reader->tasks[hand_off->task].scheduled |= hand_off->delay > 0;
    return true;
}

static GsDuration longest(const GsTakes *takes) {
    GsDuration most = MAX(takes->low, takes->high);
    for (size_t i = 0; i < takes->item_count; i++)
        most = MAX(most, longest(&takes->items[i]));
    return most;
}

// The step's own takes then holds as much of the wait as there is.
static bool apply_wait_limit(Reader *reader, G_GNUC_UNUSED int from, const GsHandOff *hand_off) {
    const GsTask *target = &reader->tasks[hand_off->task];
    GsDuration run = 0;
    for (size_t i = 0; i < target->step_count; i++)
        run += longest(&target->steps[i].takes);
    if (hand_off->waits_at_most > 0 && run > hand_off->waits_at_most)
        ((GsHandOff *)hand_off)->waits = false;
    return true;
}

static bool check_wait(Reader *reader, int from, const GsHandOff *hand_off) {
    const GsTask *target = &reader->tasks[hand_off->task];
    return !hand_off->waits || !target->scheduled ||
           fail_at(reader->error, reader->scenario->task_places[from],
                   "%s cannot wait for %s, which has a delay or repeats; remove waits",
                   reader->tasks[from].name, target->name);
}

bool link_hand_offs(Reader *reader, const Node *tasks) {
    each_hand_off(reader, mark_target);
    each_hand_off(reader, apply_wait_limit);
    for (size_t i = 0; i < reader->model->task_count; i++) {
        GsTask *task = &reader->tasks[i];
        if (task->trigger != GS_HANDED_OFF)
            continue;
        task->scheduled |= task->repeats.attempts > 0;
        if (!task->is_handed_to)
            return fail_at(reader->error, tasks->keys[i]->place,
                           "no task hands off to %s; name it in a task's hands-off, or give it the "
                           "trigger submit: {every: unknown}",
                           task->name);
        if (!read_executor(reader, tasks->items[i], tasks->keys[i]->place, task))
            return false;
    }
    return each_hand_off(reader, check_wait) && mark_untimed(reader);
}
