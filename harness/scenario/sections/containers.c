// The pod's other containers, as resources that tasks use.
#include "harness/scenario/sections/reader.h"

static bool is_used(const Node *node, const char *name) {
    const Node *uses = node_given(node, "uses");
    for (size_t i = 0; i < list_count(uses); i++)
        if (g_strcmp0(node_text(list_item(uses, i)), name) == 0)
            return true;
    for (size_t i = 0; node && i < node->count; i++)
        if (is_used(node->items[i], name))
            return true;
    return false;
}

static bool goes_through(const GsBean *bean, const Node *written, const Neighbour *container) {
    bool is_database = g_str_equal(bean->name, "dataSource") ||
                       g_strcmp0(node_text(node_given(written, "library")), "data-source") == 0;
    return bean->type == GS_RESOURCE && !node_given(written, "gone-after") &&
           (g_str_equal(bean->name, container->name) ||
            (is_database && container->carries == CARRIES_DATABASE));
}

static void end_with(Reader *reader, GsBean *bean, const Neighbour *container) {
    GsDuration *gone_after = &bean->resource.gone_after;
    if (container->stops_after == GS_UNSET)
        finding_set_fix(finding_add(reader->scenario->findings, FINDING_UNMODELLED_SETTING,
                                    container->name, container->place,
                                    "the files do not say how long the hook of %s keeps it running",
                                    container->name),
                        "Give the resource %s a gone-after.", bean->name);
    else if (container->stops_after < gs_or(*gone_after, GS_FOREVER))
        *gone_after = container->stops_after;
}

void read_containers(Reader *reader, const Node *tree) {
    const Deployment *deployment = reader->scenario->deployment;
    for (guint i = 0; deployment && i < deployment->neighbours->len; i++) {
        const Neighbour *container = &g_array_index(deployment->neighbours, Neighbour, i);
        if (bean_named(reader, container->name) == GS_NONE &&
            is_used(node_get(tree, "tasks"), container->name)) {
            GsBean bean = gs_bean_new(container->name, GS_RESOURCE, GS_APPLICATION_BEAN);
            bean.created = GS_CREATED_FIRST; // so that no step of Spring's close comes after it
            add_bean(reader, bean, container->place);
        }
        for (guint k = 0; k < reader->beans->len; k++) {
            GsBean *bean = &g_array_index(reader->beans, GsBean, k);
            if (goes_through(bean, node_get(node_get(tree, "beans"), bean->name), container))
                end_with(reader, bean, container);
        }
    }
}
