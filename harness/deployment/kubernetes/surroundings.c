#include "harness/deployment/kubernetes/surroundings.h"

#include <string.h>

#include "harness/deployment/common/neighbours.h"
#include "harness/deployment/common/spans.h"
#include "harness/deployment/kubernetes/nais.h"
#include "harness/deployment/kubernetes/pod.h"

// No file says how long a cluster takes to withdraw an endpoint. This is what NAIS waits for.
#define USUAL_ENDPOINT_LAG (5 * GS_SECOND)
#define ISTIO_DRAIN (5 * GS_SECOND)

static bool selects(const Node *selector, const Node *labels) {
    if (!selector || selector->kind != NODE_MAP || selector->count == 0)
        return false;
    for (size_t i = 0; i < selector->count; i++)
        if (g_strcmp0(node_text(selector->items[i]),
                      node_text(node_get(labels, selector->keys[i]->text))) != 0)
            return false;
    return true;
}

static const Node *service_of(const Reading *reading, const Container *container) {
    if (is_nais(container->object))
        return g_str_equal(kind_of(container->object), "Deployment") ? container->object : NULL;
    const Node *labels = node_at(container->template, "metadata", "labels", NULL);
    for (guint i = 0; i < reading->objects->len; i++) {
        const Node *object = reading->objects->pdata[i];
        if (g_str_equal(kind_of(object), "Service") && share_namespace(object, container->object) &&
            selects(node_at(object, "spec", "selector", NULL), labels))
            return object;
    }
    return NULL;
}

// The duration in the pattern's one group, or 0.
static GsDuration duration_in(const char *pattern, const char *text) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    g_autofree char *span =
        text && g_regex_match(regex, text, 0, &match) ? g_match_info_fetch(match, 1) : NULL;
    GsDuration duration = 0;
    return span && compose_span(span, &duration) ? duration : 0;
}

// Google's database proxies can be told to keep open connections for a while after SIGTERM.
static GsDuration own_delay(const Node *container) {
    g_autofree char *text = node_to_flow(container);
    return MAX(duration_in("(?i)(?:term_timeout|max.sigterm.delay)(?:\\W+value)?\\W+(\\w+)", text),
               duration_in("(?i)min.sigterm.delay(?:\\W+value)?\\W+(\\w+)", text));
}

static void add_container(Reading *reading, const Node *node, bool is_native) {
    const char *name = node_text(node_get(node, "name"));
    GsDuration hook = is_native ? GS_FOREVER : container_hook_time(reading, node);
    neighbour_add(
        reading,
        (Neighbour){.name = name ? name : "container",
                    .image = node_text(node_get(node, "image")),
                    .place = node->place,
                    .stops_after = hook == GS_UNSET ? GS_UNSET : gs_add(hook, own_delay(node))});
}

static const Node *mark(const Container *container, const char *key) {
    const Node *metadata = node_get(container->template, "metadata");
    const Node *label = node_at(metadata, "labels", key, NULL);
    return label ? label : node_at(metadata, "annotations", key, NULL);
}

static bool is_marked(const Container *container, const char *key, const char *value) {
    return g_strcmp0(node_text(mark(container, key)), value) == 0;
}

static void add_injected_istio(Reading *reading, const Container *container) {
    if (!is_marked(container, "sidecar.istio.io/inject", "true"))
        return;
    const char *config = node_text(mark(container, "proxy.istio.io/config"));
    GsDuration drain = duration_in("terminationDrainDuration\\W+(\\w+)", config);
    bool waits = is_marked(container, "sidecar.istio.io/nativeSidecar", "true") ||
                 (config && strstr(config, "EXIT_ON_ZERO_ACTIVE_CONNECTIONS"));
    neighbour_add(reading, (Neighbour){.name = "istio-proxy",
                                       .is_left_to_drain = !waits && !drain,
                                       .place = mark(container, "sidecar.istio.io/inject")->place,
                                       .stops_after = waits   ? GS_FOREVER
                                                      : drain ? drain
                                                              : ISTIO_DRAIN});
}

void pod_read_surroundings(Reading *reading, const Container *container) {
    Deployment *deployment = reading->deployment;
    const Node *service = service_of(reading, container);
    if (service) {
        deployment->service_place = service->place;
        deployment->platform.withdraws = true;
        deployment->platform.endpoint_lag = USUAL_ENDPOINT_LAG;
    }
    const Node *others = node_get(container->pod, "containers");
    for (size_t i = 0; i < list_length(others) && spend(reading, 1000); i++)
        if (others->items[i] != container->container)
            add_container(reading, others->items[i], false);
    const Node *first = node_get(container->pod, "initContainers");
    for (size_t i = 0; i < list_length(first) && spend(reading, 1000); i++)
        if (g_strcmp0(node_text(node_get(first->items[i], "restartPolicy")), "Always") == 0)
            add_container(reading, first->items[i], true);
    add_injected_istio(reading, container);
}
