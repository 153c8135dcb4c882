#include "harness/deployment/kubernetes/objects.h"

#include <string.h>

#include "harness/deployment/common/neighbours.h"
#include "harness/deployment/kubernetes/nais.h"
#include "harness/deployment/kubernetes/pod.h"
#include "harness/deployment/render/parameters.h"

// Where each kind keeps the template whose spec is the pod's.
static const struct {
    const char *kind;
    const char *path[5];
} layouts[] = {
    {"Pod", {NULL}},
    {"PodTemplate", {"template"}},
    {"Deployment", {"spec", "template"}},
    {"StatefulSet", {"spec", "template"}},
    {"DaemonSet", {"spec", "template"}},
    {"ReplicaSet", {"spec", "template"}},
    {"ReplicationController", {"spec", "template"}},
    {"Job", {"spec", "template"}},
    {"CronJob", {"spec", "jobTemplate", "spec", "template"}},
    {"DeploymentConfig", {"spec", "template"}},
    {"Rollout", {"spec", "template"}},
    {"Service", {"spec", "template"}}, // Knative's
};

static const char *text_or_empty(const Node *node) {
    return node_text(node) ? node_text(node) : "";
}
const char *kind_of(const Node *object) { return text_or_empty(node_get(object, "kind")); }

static const char *metadata(const Node *object, const char *key) {
    return node_text(node_at(object, "metadata", key, NULL));
}

bool fail_unrendered_chart(Diagnostic **error, Place place) {
    return fail_at(
        error, place,
        "this is part of a Helm chart; give platform.from the chart's folder and its values files, "
        "and gracesim runs `helm template`");
}

void kubernetes_collect(Reading *reading, const Node *document) {
    const Node *items =
        g_str_has_suffix(kind_of(document), "List") ? node_get(document, "items") : document;
    if (g_str_equal(kind_of(document), "Template"))
        items = openshift_objects(reading, document);
    for (size_t i = 0; i < list_length(items) && spend(reading, 1); i++)
        kubernetes_collect(reading, items->items[i]);
    if (*kind_of(document))
        g_ptr_array_add(
            reading->objects,
            (Node *)(is_nais(document) ? nais_workload(reading->arena, document) : document));
}

bool share_namespace(const Node *object, const Node *other) {
    const char *own = metadata(object, "namespace");
    const char *wanted = metadata(other, "namespace");
    return !own || !wanted || g_str_equal(own, wanted);
}

const Node *kubernetes_find(const Reading *reading, const char *kind, const char *name,
                            const Node *other) {
    for (guint i = reading->objects->len; name && i-- > 0;) {
        const Node *object = reading->objects->pdata[i];
        if (g_str_equal(kind_of(object), kind) && g_strcmp0(metadata(object, "name"), name) == 0 &&
            share_namespace(object, other))
            return object;
    }
    return NULL;
}

static bool matches(const char *pattern, const Node *text) {
    return node_text(text) && g_regex_match_simple(pattern, node_text(text), G_REGEX_RAW, 0);
}

static bool runs_java(const Node *container) {
    static const char *const lists[] = {"env", "command", "args"};
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        const Node *list = node_get(container, lists[i]);
        for (size_t k = 0; k < list_length(list); k++)
            if (is_java_variable(node_text(node_get(list->items[k], "name"))) ||
                matches("\\bjava\\b|^--spring\\.", list->items[k]))
                return true;
    }
    return false;
}

// How strongly the pod says that this container is the application; the strongest are listed.
static int claim_of(const Node *container, const Node *template, const char *workload) {
    const Node *name = node_get(container, "name");
    const Node *preferred = node_at(template, "metadata", "annotations",
                                    "kubectl.kubernetes.io/default-container", NULL);
    if (preferred && g_strcmp0(node_text(preferred), node_text(name)) == 0)
        return 4;
    if (runs_java(container))
        return 3;
    if (g_strcmp0(node_text(name), workload) == 0)
        return 2;
    return !is_known_sidecar(node_text(name)) &&
           !is_known_sidecar(node_text(node_get(container, "image")));
}

// Helm runs it once, as a test or a migration.
static bool is_hook(const Node *object) {
    return node_at(object, "metadata", "annotations", "helm.sh/hook", NULL);
}

static bool list_containers(Reading *reading, const Node *object, const Node *template) {
    const Node *pod = node_get(template, "spec");
    const Node *containers = node_get(pod, "containers");
    const char *name = metadata(object, "name") ? metadata(object, "name") : kind_of(object);
    if (list_length(containers) == 0)
        return fail_at(reading->error, object->place,
                       "%s %s has no containers; if it is a Kustomize patch, give "
                       "platform.from the folder that `kustomize build` takes",
                       kind_of(object), name);
    int strongest = 0;
    for (size_t i = 0; containers->count > 1 && i < containers->count; i++)
        strongest = MAX(strongest, claim_of(containers->items[i], template, name));
    for (size_t i = 0; i < containers->count && i <= MAX_WORKLOADS; i++) {
        const Node *node = containers->items[i];
        const char *image = node_text(node_get(node, "image"));
        if (!expect_kind(reading, node, NODE_MAP, "a container"))
            return false;
        if (strstr(name, "{{") || (image && strstr(image, "{{")))
            return fail_unrendered_chart(reading->error, node->place);
        Container *container = ARENA_NEW(reading->arena, Container, 1);
        *container =
            (Container){object, template, pod, node, g_str_equal(kind_of(object), "Service")};
        add_candidate(
            reading,
            (Candidate){
                .workload = {name, kind_of(object), image, object->place,
                             .runs_java = runs_java(node),
                             .is_job = g_str_has_suffix(kind_of(object), "Job") || is_hook(object)},
                .scope = metadata(object, "namespace"),
                .container = node_text(node_get(node, "name")),
                .is_sidecar = strongest && claim_of(node, template, name) < strongest,
                .read = pod_read,
                .data = container,
            });
    }
    return true;
}

static bool list_object(Reading *reading, const Node *object) {
    const char *kind = kind_of(object);
    bool is_plain_service = g_str_equal(kind, "Service") &&
                            !strstr(text_or_empty(node_get(object, "apiVersion")), "knative");
    const Node *reference = node_at(object, "spec", "workloadRef", "name", NULL);
    for (size_t i = 0; !is_plain_service && i < G_N_ELEMENTS(layouts); i++) {
        if (!g_str_equal(kind, layouts[i].kind))
            continue;
        const Node *template =
            reference ? kubernetes_find(reading, "Deployment", node_text(reference), object)
                      : object;
        if (reference && !template)
            return fail_at(reading->error, reference->place,
                           "the Deployment that workloadRef names is not in the files; add it to "
                           "platform.from");
        for (const char *const *key = layouts[i].path; *key; key++)
            template = node_get(template, *key);
        return list_containers(reading, object, template);
    }
    return true;
}

bool kubernetes_list(Reading *reading) {
    for (guint i = 0; i < reading->objects->len && reading->candidates->len <= MAX_WORKLOADS; i++)
        if (!list_object(reading, reading->objects->pdata[i]))
            return false;
    return true;
}
