// What happens around the application while it stops: late requests, and the other containers.
#include "harness/findings/checks.h"
#include "reports/views/words.h"

void check_traffic(const Scenario *scenario, GPtrArray *findings) {
    const GsPlatform *platform = &scenario->model.platform;
    GsDuration sigterm = gs_platform_deadlines(platform).sigterm;
    if (!platform->withdraws || sigterm >= platform->endpoint_lag)
        return;
    const Node *stated = node_given(node_get(scenario->tree, "platform"), "endpoint-lag");
    g_autofree char *hook =
        sigterm ? g_strdup_printf("the preStop takes only %s", duration_word(sigterm).text)
                : g_strdup("there is no preStop");
    finding_add(findings, FINDING_TRAFFIC_AFTER_SIGTERM, NULL,
                stated ? stated->place : scenario->deployment->service_place,
                "requests keep coming for %s%s, and %s", duration_word(platform->endpoint_lag).text,
                stated ? "" : " (assumed; see platform.endpoint-lag)", hook);
}

void check_neighbours(const Scenario *scenario, GPtrArray *findings) {
    static const char *const loads[] = {[CARRIES_DATABASE] = "the database's connections",
                                        [CARRIES_CALLS] = "the pod's traffic",
                                        [CARRIES_REQUESTS] = "the incoming requests"};
    const GArray *neighbours = scenario->deployment ? scenario->deployment->neighbours : NULL;
    const GsPlatform *platform = &scenario->model.platform;
    GsDuration sigterm = gs_platform_deadlines(platform).sigterm;
    for (guint i = 0; neighbours && i < neighbours->len; i++) {
        const Neighbour *other = &g_array_index(neighbours, Neighbour, i);
        if (other->is_left_to_drain) {
            finding_set_fix(finding_add(findings, FINDING_PROXY_STOPS_FIRST, other->name,
                                        other->place,
                                        "%s carries %s, and ends %s after the stop begins unless "
                                        "the mesh makes it a native sidecar",
                                        other->name, loads[other->carries],
                                        duration_word(other->stops_after).text),
                            "Annotate the pod with sidecar.istio.io/nativeSidecar: \"true\", or "
                            "set terminationDrainDuration.");
            continue;
        }
        if (other->stops_after == GS_UNSET || other->stops_after > sigterm)
            continue;
        const char *when = other->stops_after < sigterm ? "before" : "at the same time as";
        Finding *finding =
            other->carries == CARRIES_UNKNOWN
                ? finding_add(findings, FINDING_CONTAINER_STOPS_FIRST, other->name, other->place,
                              "the container %s gets SIGTERM %s the application", other->name, when)
                : finding_add(findings, FINDING_PROXY_STOPS_FIRST, other->name, other->place,
                              "%s carries %s, and gets SIGTERM %s the application", other->name,
                              loads[other->carries], when);
        if (platform->kind != gs_platform_kind("kubernetes"))
            finding_set_fix(finding, "If the application needs it, name it in its dependsOn.");
    }
}
