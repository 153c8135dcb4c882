// When each bean is created, where that is not its place in the list.
#include "harness/scenario/sections/reader.h"

// In the order of GsCreated.
const Shape created_shape = {
    .scalar = SCALAR_WORD, .words = WORDS("in-order", "first", "early", "late", "last", "unknown")};

enum { UNKNOWN = GS_CREATED_LAST + 1 };
enum { USED = 1, USED_EAGERLY = 2 };

// Even with lazy initialization Boot creates the beans of these tasks, with all that they need.
static bool starts_eagerly(const GsTask *task) {
    return task->trigger <= GS_FIXED_DELAY || task->trigger == GS_CONSUME ||
           task->trigger == GS_AT_START;
}

static void mark_uses(const GsScenario *model, int index, unsigned use, unsigned *of_tasks,
                      unsigned *of_beans) {
    const GsTask *task = &model->tasks[index];
    if ((of_tasks[index] & use) == use)
        return;
    of_tasks[index] |= use;
    for (const GsStep *step = task->steps; step < task->steps + task->step_count; step++) {
        for (size_t i = 0; i < step->uses.count; i++)
            of_beans[step->uses.items[i]] |= use;
        for (size_t i = 0; i < step->hand_off_count; i++)
            mark_uses(model, step->hand_offs[i].task, use, of_tasks, of_beans);
    }
}

static void leave_open(Reader *reader, GsBean *bean, GsCreated first, GsCreated second) {
    bean->created = first;
    bean->or_created = second;
    bean->order_question =
        add_question(reader, created_shape.words[first], created_shape.words[second],
                     "beans.%s.created", bean->name);
}

void read_creation(Reader *reader, const Node *beans) {
    const GsScenario *model = reader->model;
    g_autofree unsigned *of_tasks = g_new0(unsigned, model->task_count + 1);
    g_autofree unsigned *uses = g_new0(unsigned, model->bean_count + 1);
    const Node *order = node_at(reader->scenario->tree, "spring", "bean-order", NULL);
    bool is_listed = g_strcmp0(node_text(order), "listed") == 0;
    bool lazy = gs_or(model->spring.properties.lazy_initialization, false);
    for (int task = 0; lazy && task < (int)model->task_count; task++)
        mark_uses(model, task, starts_eagerly(&model->tasks[task]) ? USED | USED_EAGERLY : USED,
                  of_tasks, uses);
    for (size_t i = 0; beans && i < beans->count; i++) {
        GsBean *bean = &g_array_index(reader->beans, GsBean, i);
        int64_t created =
            shape_value(&created_shape, node_given(beans->items[i], "created"), GS_UNSET);
        if (created == UNKNOWN)
            leave_open(reader, bean, GS_CREATED_EARLY, GS_CREATED_LATE);
        else if (created != GS_UNSET)
            bean->created = (GsCreated)created;
        else if (is_listed)
            bean->created = GS_CREATED_FIRST;
        else if (uses[i] == USED && gs_bean_is(bean, GS_IS_RESOURCE))
            leave_open(reader, bean, GS_CREATED_IN_ORDER, GS_CREATED_LAST);
    }
}
