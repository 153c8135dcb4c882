#include "harness/deployment/kubernetes/nais.h"

typedef struct {
    const char *key; // NULL in a list
    const Node *value;
} Part;

typedef struct {
    Arena *arena;
    Place place; // of what the operator adds
} Maker;

static const Node *text(const Maker *maker, const char *value) {
    return node_new(maker->arena, NODE_SCALAR, value, maker->place);
}

// Parts without a value are left out.
static const Node *make(const Maker *maker, const Part *parts, size_t count) {
    g_auto(NodeBuilder) builder = node_builder_new();
    for (size_t i = 0; i < count; i++)
        if (parts[i].value)
            node_builder_put(&builder, parts[i].key ? text(maker, parts[i].key) : NULL,
                             parts[i].value);
    return node_builder_finish(&builder, maker->arena, parts->key ? NODE_MAP : NODE_LIST,
                               maker->place);
}

#define MAKE(maker, ...)                                                                           \
    make(maker, (const Part[]){__VA_ARGS__}, sizeof((const Part[]){__VA_ARGS__}) / sizeof(Part))

static const Node *or_text(const Maker *maker, const Node *given, const char *fallback) {
    return given ? given : text(maker, fallback);
}

static const Node *pre_stop_of(const Maker *maker, const Node *spec) {
    const Node *hook = node_given(spec, "preStopHook");
    const Node *http = hook ? node_given(hook, "http") : node_given(spec, "preStopHookPath");
    if (http)
        return MAKE(&((Maker){maker->arena, http->place}), {"httpGet", http});
    return hook ? hook : MAKE(maker, {"sleep", MAKE(maker, {"seconds", text(maker, "5")})});
}

static const Node *env_of(const Maker *maker, const Node *object, const Node *own) {
    const Part injected[] = {
        {"NAIS_APP_NAME", node_at(object, "metadata", "name", NULL)},
        {"NAIS_NAMESPACE", node_at(object, "metadata", "namespace", NULL)},
        {"NAIS_CLUSTER_NAME", NULL},
    };
    g_auto(NodeBuilder) list = node_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(injected); i++)
        node_builder_put(&list, NULL,
                         MAKE(maker, {"name", text(maker, injected[i].key)},
                              {"value", or_text(maker, injected[i].value, UNFILLED_MARK)}));
    for (size_t i = 0; i < list_length(own); i++)
        node_builder_put(&list, NULL, own->items[i]);
    return node_builder_finish(&list, maker->arena, NODE_LIST, maker->place);
}

static const Node *named(const Maker *maker, const Node *name) {
    return name ? MAKE(maker, {"name", name}) : NULL;
}

static const Node *as_env_source(const Maker *maker, const Node *item) {
    return MAKE(maker, {"configMapRef", named(maker, node_given(item, "configmap"))},
                {"secretRef", named(maker, node_given(item, "secret"))});
}

// One node serves as both the volume and its mount.
static const Node *as_volume(const Maker *maker, const Node *item) {
    return MAKE(maker, {"name", node_given(item, "mountPath")},
                {"mountPath", node_given(item, "mountPath")},
                {"configMap", named(maker, node_given(item, "configmap"))},
                {"secret", named(maker, node_given(item, "secret"))});
}

static const Node *each(const Maker *maker, const Node *items,
                        const Node *(*convert)(const Maker *, const Node *)) {
    g_auto(NodeBuilder) list = node_builder_new();
    for (size_t i = 0; i < list_length(items); i++)
        node_builder_put(&list, NULL,
                         convert(&(Maker){maker->arena, items->items[i]->place}, items->items[i]));
    return node_builder_finish(&list, maker->arena, NODE_LIST, maker->place);
}

static const Node *pod_of(const Maker *maker, const Node *object, const Node *spec) {
    const Node *volumes = each(maker, node_get(spec, "filesFrom"), as_volume);
    const Node *container =
        MAKE(maker, {"name", node_at(object, "metadata", "name", NULL)},
             {"image", node_given(spec, "image")}, {"command", node_given(spec, "command")},
             {"env", env_of(maker, object, node_get(spec, "env"))},
             {"envFrom", each(maker, node_get(spec, "envFrom"), as_env_source)},
             {"volumeMounts", volumes},
             {"lifecycle", MAKE(maker, {"preStop", pre_stop_of(maker, spec)})});
    return MAKE(
        maker, {"containers", MAKE(maker, {NULL, container})}, {"volumes", volumes},
        {"terminationGracePeriodSeconds", node_given(spec, "terminationGracePeriodSeconds")});
}

static const Node *strategy_of(const Maker *maker, const Node *given) {
    const Node *pace = node_get(given, "rollingUpdate");
    return MAKE(maker, {"type", node_given(given, "type")},
                {"rollingUpdate", MAKE(maker, {"maxSurge", node_given(pace, "maxSurge")},
                                       {"maxUnavailable",
                                        or_text(maker, node_given(pace, "maxUnavailable"), "0")})});
}

bool is_nais(const Node *object) {
    const char *version = node_text(node_get(object, "apiVersion"));
    return version && g_str_has_prefix(version, "nais.io/");
}

const Node *nais_workload(Arena *arena, const Node *object) {
    const char *kind = node_text(node_get(object, "kind"));
    bool serves = g_strcmp0(kind, "Application") == 0;
    if (!serves && g_strcmp0(kind, "Naisjob") != 0)
        return object;
    const Maker *maker = &(Maker){arena, object->place};
    const Node *spec = node_get(object, "spec");
    const Node *replicas = or_text(maker, node_given(node_get(spec, "replicas"), "min"), "2");
    return MAKE(maker, {"apiVersion", node_get(object, "apiVersion")},
                {"kind", text(maker, serves ? "Deployment" : "Job")},
                {"metadata", node_get(object, "metadata")},
                {"spec", MAKE(maker, {"replicas", serves ? replicas : NULL},
                              {"strategy", strategy_of(maker, node_get(spec, "strategy"))},
                              {"template", MAKE(maker, {"spec", pod_of(maker, object, spec)})})});
}
