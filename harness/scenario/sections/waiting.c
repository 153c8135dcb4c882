// What an application's shutdown code does about one of its tasks: wait for it, or cancel it.
#include "harness/scenario/sections/reader.h"

static const Field awaits_fields[] = {
    {KEY("tasks", &texts_shape, "It waits until none of these is running."), .required = true},
    {KEY("at-most", &duration_shape, "When it gives up; default never."), SLOT(GsAwaits, at_most)},
    {0},
};

const Shape awaits_shape = {.fields = awaits_fields, .example = "{tasks: [export], at-most: 20s}"};

static const Field cancel_fields[] = {
    {KEY("at", &point_shape, "Where in the shutdown its future is cancelled."), .required = true},
    {KEY("interrupts", &flag_shape, "The argument of cancel(); default false."),
     SLOT(GsCancel, interrupts)},
    {0},
};

const Shape cancel_shape = {.fields = cancel_fields,
                            .example = "{at: context-closed, interrupts: true}"};

static bool read_awaits(Reader *reader, const Node *node, GsTask *task) {
    const Node *names = node_given(node, "tasks");
    int *tasks = ARENA_NEW(reader->arena, int, list_count(names));
    task->awaits = (GsAwaits){{tasks, list_count(names)}, GS_FOREVER};
    shape_store(&awaits_shape, node, ALL_KINDS, &task->awaits);
    for (size_t i = 0; i < list_count(names); i++) {
        const Node *name = list_item(names, i);
        if (!find_task(reader, name, &tasks[i]))
            return false;
        if (g_str_equal(name->text, task->name))
            return fail_at(reader->error, name->place, "%s cannot wait for itself", task->name);
    }
    return true;
}

bool read_waiting(Reader *reader, const Node *node, GsTask *task) {
    const Node *awaits = node_given(node, "awaits");
    const Node *cancel = node_given(node, "cancel");
    if (cancel)
        shape_store(&cancel_shape, cancel, ALL_KINDS, &task->cancel);
    return (!awaits || read_awaits(reader, awaits, task)) &&
           (!cancel || read_point(reader, node_given(cancel, "at"), &task->cancel.at));
}
