#include "sim/platform/platform.h"

#include <glib.h>

#define KUBELET_FLOOR (2 * GS_SECOND)

// These kubelets did not subtract the hook's time from the grace.
enum { DOUBLE_GRACE_FIRST_MINOR = 22, DOUBLE_GRACE_LAST_MINOR = 27 };

static const GsPlatformKind kinds[] = {
    {"kubernetes", GS_HOOK_SHARES_GRACE, 30 * GS_SECOND, GS_FOREVER,
     "terminationGracePeriodSeconds", .grace_line = "terminationGracePeriodSeconds: {}",
     .pre_stop_line = "lifecycle:\n  preStop:\n    sleep:\n      seconds: {}"},
    {"docker", GS_HOOK_COMES_FIRST, 10 * GS_SECOND, GS_FOREVER, "stop_grace_period",
     .grace_line = "docker run --stop-timeout {}"},
    {"systemd", GS_HOOK_HAS_OWN_GRACE, 90 * GS_SECOND, GS_FOREVER, "TimeoutStopSec",
     .grace_line = "TimeoutStopSec={}", .pre_stop_line = "ExecStop=/bin/sleep {}"},
    {"process", GS_HOOK_COMES_FIRST, GS_FOREVER, GS_FOREVER, NULL, .grace_line = NULL},
    {"compose", GS_HOOK_COMES_FIRST, 10 * GS_SECOND, GS_FOREVER, "stop_grace_period",
     .grace_line = "stop_grace_period: {}s"},
    {"swarm", GS_HOOK_COMES_FIRST, 10 * GS_SECOND, GS_FOREVER, "stop_grace_period",
     .grace_line = "stop_grace_period: {}s"},
    {"knative", GS_HOOK_SHARES_GRACE, 300 * GS_SECOND, GS_FOREVER, "timeoutSeconds",
     .grace_line = "timeoutSeconds: {}", .usual_cap = 600 * GS_SECOND,
     .cap_key = "max-revision-timeout-seconds"},
    {"ecs", GS_HOOK_COMES_FIRST, 30 * GS_SECOND, GS_FOREVER, "stopTimeout",
     .grace_line = "\"stopTimeout\": {}"},
    {"fargate", GS_HOOK_COMES_FIRST, 30 * GS_SECOND, 120 * GS_SECOND, "stopTimeout",
     .grace_line = "\"stopTimeout\": {}"},
    {"cloud-run", GS_HOOK_COMES_FIRST, 10 * GS_SECOND, 10 * GS_SECOND, NULL, .grace_line = NULL},
    {"heroku", GS_HOOK_COMES_FIRST, 30 * GS_SECOND, 30 * GS_SECOND, NULL, .grace_line = NULL},
    {"nomad", GS_HOOK_COMES_FIRST, 5 * GS_SECOND, GS_FOREVER, "kill_timeout",
     .grace_line = "kill_timeout = \"{}s\"", .pre_stop_line = "shutdown_delay = \"{}s\"",
     .usual_cap = 30 * GS_SECOND, .cap_key = "max_kill_timeout"},
    {"cloud-foundry", GS_HOOK_COMES_FIRST, 10 * GS_SECOND, GS_FOREVER,
     "containers.graceful_shutdown_interval_in_seconds",
     .grace_line = "containers.graceful_shutdown_interval_in_seconds: {}"},
    {"azure-app-service", GS_HOOK_COMES_FIRST, 5 * GS_SECOND, 120 * GS_SECOND,
     "WEBSITES_CONTAINER_STOP_TIME_LIMIT", .grace_line = "WEBSITES_CONTAINER_STOP_TIME_LIMIT={}"},
    {"supervisord", GS_HOOK_COMES_FIRST, 10 * GS_SECOND, GS_FOREVER, "stopwaitsecs",
     .grace_line = "stopwaitsecs={}"},
};

const GsPlatformKind *gs_platform_kinds(size_t *count) {
    *count = G_N_ELEMENTS(kinds);
    return kinds;
}

const GsPlatformKind *gs_platform_kind(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(kinds[i].name, name))
            return &kinds[i];
    return NULL;
}

static GsDeadlines kubelet_deadlines(const GsPlatform *platform, GsDuration grace) {
    grace = MAX(grace, GS_SECOND);
    GsDuration sigterm = MIN(platform->pre_stop, grace);
    bool doubles = platform->kubelet_minor >= DOUBLE_GRACE_FIRST_MINOR &&
                   platform->kubelet_minor <= DOUBLE_GRACE_LAST_MINOR;
    GsDuration spent = doubles ? 0 : sigterm - sigterm % GS_SECOND;
    return (GsDeadlines){grace, sigterm, gs_add(sigterm, MAX(KUBELET_FLOOR, grace - spent))};
}

GsDeadlines gs_platform_deadlines(const GsPlatform *platform) {
    const GsPlatformKind *kind = platform->kind;
    GsDuration grace = MIN(gs_or(platform->grace, kind->default_grace), kind->max_grace);
    GsDuration sigterm = platform->pre_stop;
    switch (kind->hook_timing) {
    case GS_HOOK_SHARES_GRACE:
        return kubelet_deadlines(platform, grace);
    case GS_HOOK_HAS_OWN_GRACE:
        grace = grace == 0 ? GS_FOREVER : grace;
        sigterm = MIN(sigterm, grace);
        break;
    case GS_HOOK_COMES_FIRST:
        break;
    }
    return (GsDeadlines){grace, sigterm, gs_add(sigterm, grace)};
}

void gs_time_unknown_calls(const GsScenario *scenario, GsTask *tasks) {
    const GsPlatform *platform = &scenario->platform;
    GsDeadlines deadlines = gs_platform_deadlines(platform);
    GsDuration reached =
        platform->signal_fate == GS_SIGNAL_SWALLOWED ? deadlines.sigkill : deadlines.sigterm;
    if (scenario->stop.kill || reached >= GS_FOREVER)
        return;
    for (GsTask *task = tasks; task < tasks + scenario->task_count; task++) {
        bool is_withdrawn = task->trigger == GS_REQUEST && platform->withdraws;
        GsDuration last = (is_withdrawn ? MIN(reached, platform->endpoint_lag) : reached) - 1;
        if (task->time_unknown)
            task->first = MAX(task->first, last);
    }
}
