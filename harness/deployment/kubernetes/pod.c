#include "harness/deployment/kubernetes/pod.h"

#include <string.h>

#include "harness/deployment/kubernetes/environment.h"
#include "harness/deployment/kubernetes/nais.h"
#include "harness/deployment/kubernetes/surroundings.h"
#include "harness/deployment/process/hook.h"

#define KNATIVE_QUIET_PERIOD (30 * GS_SECOND)

static bool read_grace(Reading *reading, const Container *container) {
    const char *key = container->is_knative ? "timeoutSeconds" : "terminationGracePeriodSeconds";
    const Node *holders[] = {container->container, node_get(container->object, "spec")};
    for (size_t i = 0; i < G_N_ELEMENTS(holders); i++)
        if (holders[i] != container->pod && node_get(holders[i], key))
            finding_set_fix(finding_add(reading->findings, FINDING_SETTING_IGNORED, key,
                                        node_key(holders[i], key)->place,
                                        "%s belongs to the pod, and has no effect here", key),
                            "Move it beside containers.");
    const Node *grace = node_given(container->pod, key);
    if (!grace)
        return true;
    if (node_text(grace) && strstr(grace->text, "{{"))
        return fail_unrendered_chart(reading->error, grace->place);
    return read_grace_seconds(reading, (Word){node_text(grace), grace->place}, key);
}

// Leaves *words as it is if the key is not there.
static bool read_words(Reading *reading, const Node *map, const char *key, bool expands,
                       GPtrArray **words) {
    const Node *list = node_given(map, key);
    if (!expect_kind(reading, list, NODE_LIST, key))
        return false;
    if (list_length(list) > 0)
        *words = arena_array(reading->arena);
    for (size_t i = 0; i < list_length(list); i++) {
        const Node *item = list->items[i];
        if (!expect_kind(reading, item, NODE_SCALAR, "each word of a command"))
            return false;
        const char *text = expands ? expand_references(reading, item->text) : item->text;
        if (!text)
            doubt_start_command(reading, item->place);
        add_word(reading->arena, *words, text ? text : item->text, item->place);
    }
    return true;
}

static bool read_sleep(Reading *reading, const Node *seconds) {
    GsPlatform *platform = &reading->deployment->platform;
    const DeploymentRequest *request = reading->request;
    reading->deployment->pre_stop_place = seconds->place;
    if (is_unfilled(node_text(seconds))) {
        hook_ask(reading, seconds->place, "sleep.seconds comes from a variable that no file sets");
        return true;
    }
    if (!read_seconds(reading, (Word){node_text(seconds), seconds->place}, "sleep.seconds",
                      &platform->pre_stop))
        return false;
    GsDuration grace = gs_or(platform->grace, platform->kind->default_grace);
    return platform->pre_stop <= grace || request->grace_given || request->pre_stop_given ||
           fail_at(reading->error, seconds->place,
                   "Kubernetes refuses a preStop sleep of %ds, as it is longer than the grace of "
                   "%ds; raise terminationGracePeriodSeconds",
                   (int)(platform->pre_stop / GS_SECOND), (int)(grace / GS_SECOND));
}

static bool read_hook(Reading *reading, const Node *hook) {
    if (!expect_kind(reading, hook, NODE_MAP, "preStop"))
        return false;
    if (!hook || hook->count == 0)
        return true;
    const Node *seconds = node_at(hook, "sleep", "seconds", NULL);
    GPtrArray *command = NULL;
    int handlers = 0;
    for (const char *const *key =
             (const char *const[]){"sleep", "exec", "httpGet", "tcpSocket", NULL};
         *key; key++)
        handlers += node_given(hook, *key) != NULL;
    if (handlers > 1)
        return fail_at(reading->error, hook->place,
                       "Kubernetes refuses a preStop with more than one handler");
    if (seconds)
        return read_sleep(reading, seconds);
    if (!read_words(reading, node_get(hook, "exec"), "command", false, &command))
        return false;
    if (command)
        hook_add(reading, command, ((const Word *)command->pdata[0])->place);
    else if (node_given(hook, "httpGet"))
        hook_ask(reading, node_key(hook, "httpGet")->place,
                 "an httpGet preStop hook lasts until the response comes, which no file tells");
    else if (node_given(hook, "tcpSocket"))
        hook_note_failure(reading, hook->place, "the kubelet does not run a tcpSocket hook");
    else
        return fail_at(reading->error, hook->place,
                       "preStop needs exec.command, httpGet or sleep.seconds");
    return true;
}

GsDuration container_hook_time(const Reading *reading, const Node *container) {
    g_autoptr(GPtrArray) unwanted = findings_new();
    g_autoptr(GHashTable) variables = g_hash_table_new(g_str_hash, g_str_equal);
    Deployment own = {.platform = reading->deployment->platform};
    own.platform.pre_stop = 0;
    Reading aside = {.arena = reading->arena,
                     .request = reading->request,
                     .variables = variables,
                     .deployment = &own,
                     .start.image = node_text(node_get(container, "image")),
                     .findings = unwanted};
    bool known = read_hook(&aside, node_given(node_get(container, "lifecycle"), "preStop")) &&
                 !own.pre_stop_question;
    return known ? own.platform.pre_stop : GS_UNSET;
}

static bool read_start(Reading *reading, const Container *container) {
    Start *start = &reading->start;
    const Node *node = container->container;
    const Node *signal = node_at(node, "lifecycle", "stopSignal", NULL);
    if (node_text(signal)) {
        start->stop_signal = (Word){node_text(signal), signal->place};
        finding_set_fix(
            raise_doubt(reading, FINDING_ASSUMED_SIGNAL, "lifecycle.stopSignal", signal->place,
                        "lifecycle.stopSignal is taken as in force, which needs a feature gate"),
            "Check that the cluster has that gate on, then waive this.");
    }
    if (g_strcmp0(node_text(node_get(container->pod, "shareProcessNamespace")), "true") == 0 ||
        g_strcmp0(node_text(node_get(container->pod, "hostPID")), "true") == 0)
        start->signalled = SIGNALS_MAIN;
    if (list_length(node_get(node, "command")) > 0)
        start->command = NULL;
    return read_words(reading, node, "command", true, &start->entrypoint) &&
           read_words(reading, node, "args", true, &start->command);
}

static void read_rollout(Deployment *deployment, const char *kind, const Node *spec) {
    const Node *strategy = node_get(spec, "strategy");
    deployment->replicas = node_given(spec, "replicas");
    deployment->max_surge = node_given(node_get(strategy, "rollingUpdate"), "maxSurge");
    deployment->max_unavailable = node_given(node_get(strategy, "rollingUpdate"), "maxUnavailable");
    deployment->one_by_one = g_str_equal(kind, "StatefulSet") || g_str_equal(kind, "DaemonSet");
    deployment->recreate = g_strcmp0(node_text(node_get(strategy, "type")), "Recreate") == 0;
}

static bool names_cloud_run(const Node *holder) {
    const Node *annotations = node_at(holder, "metadata", "annotations", NULL);
    for (size_t i = 0; annotations && annotations->kind == NODE_MAP && i < annotations->count; i++)
        if (g_str_has_prefix(annotations->keys[i]->text, "run.googleapis.com/"))
            return true;
    return false;
}

static bool read_knative(Reading *reading, const Container *container) {
    Deployment *deployment = reading->deployment;
    const GsPlatformKind *cloud_run = gs_platform_kind("cloud-run");
    if (reading->request->kind == cloud_run || names_cloud_run(container->object) ||
        names_cloud_run(node_at(container->object, "spec", "template", NULL))) {
        deployment->platform.kind = cloud_run;
        return true;
    }
    deployment->platform.kind = gs_platform_kind("knative");
    deployment->platform.pre_stop = KNATIVE_QUIET_PERIOD;
    deployment->pre_stop_place = container->object->place;
    if (!reading->request->pre_stop_given)
        finding_set_fix(
            raise_doubt(reading, FINDING_ASSUMED_PLATFORM, "knative", container->object->place,
                        "Knative's own hook is taken to last 30s, the least that it can"),
            "State platform.pre-stop for a revision that still gets requests.");
    return read_grace(reading, container);
}

bool pod_read(Reading *reading, const Candidate *candidate) {
    const Container *container = candidate->data;
    reading->deployment->platform.kind = gs_platform_kind("kubernetes");
    reading->deployment->launch.on_kubernetes = true;
    read_rollout(reading->deployment, candidate->workload.kind,
                 node_get(container->object, "spec"));
    if (!container_read_environment(reading, container) || !read_start(reading, container))
        return false;
    container_read_mounts(reading, container);
    if (container->is_knative)
        return read_knative(reading, container);
    if (is_nais(container->object))
        reading->deployment->pre_stop_line = "preStopHook:\n  exec:\n    command: [sleep, \"{}\"]";
    if (!read_grace(reading, container) ||
        !read_hook(reading, node_given(node_get(container->container, "lifecycle"), "preStop")))
        return false;
    pod_read_surroundings(reading, container);
    return true;
}
