// A place in the shutdown, as at-stop, stopped-at and stop-flag name it.
#include "harness/scenario/sections/reader.h"

static const Field point_fields[] = {
    {KEY("stop", &text_shape, "In the stop() of this SmartLifecycle bean.")},
    {KEY("destroy", &text_shape, "In the destroy method of this bean.")},
    {0},
};

// In the order of GsPointKind, from GS_AT_CLOSED_FIRST.
const Shape point_shape = {
    .scalar = SCALAR_WORD,
    .words = WORDS("context-closed-first", "context-closed", "shutdown-hook"),
    .fields = point_fields,
    .one_of = WORDS("stop", "destroy"),
    .forms_replace = true,
};

static const Shape flag_point_shape = {
    .scalar = SCALAR_WORD,
    .words = WORDS("context-closed-first", "context-closed", "shutdown-hook", "interrupt"),
    .fields = point_fields,
    .one_of = WORDS("stop", "destroy"),
    .forms_replace = true,
};

static const Field stop_flag_fields[] = {
    {KEY("set-at", &flag_point_shape, "Where in the shutdown the flag is set."), .required = true},
    {KEY("checks", &size_shape, "How often a run looks at it."), SLOT(GsStopFlag, checks)},
    {KEY("checked-every", &duration_shape, "The time between two looks."),
     SLOT(GsStopFlag, checked_every)},
    {0},
};

const Shape stop_flag_shape = {.fields = stop_flag_fields,
                               .example = "{set-at: context-closed, checked-every: 1s}"};

bool read_point(Reader *reader, const Node *node, GsShutdownPoint *point) {
    if (!node)
        return true;
    if (node->kind == NODE_SCALAR) {
        point->kind = (GsPointKind)(GS_AT_CLOSED_FIRST + shape_value(&flag_point_shape, node, 0));
        return true;
    }
    const Node *stop = node_given(node, "stop");
    const Node *name = stop ? stop : node_given(node, "destroy");
    point->kind = stop ? GS_AT_STOP_OF : GS_AT_DESTROY_OF;
    if (!find_bean(reader, name, &point->bean))
        return false;
    const GsBean *bean = &reader->model->beans[point->bean];
    if (gs_bean_is(bean, GS_UNMANAGED))
        return fail_at(reader->error, name->place, "%s is no bean, and so is never stopped",
                       name->text);
    return !stop || bean->type == GS_LIFECYCLE ||
           fail_at(reader->error, name->place,
                   "%s is a %s; only a SmartLifecycle has a stop() of its own", name->text,
                   gs_bean_kind(bean)->name);
}
