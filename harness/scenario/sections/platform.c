#include <signal.h>

#include "harness/scenario/sections/reader.h"

static const char *kind_word(size_t position) {
    size_t count = 0;
    const GsPlatformKind *kinds = gs_platform_kinds(&count);
    return position < count ? kinds[position].name : NULL;
}

// The signals on which a JVM runs its hooks.
static const int signal_numbers[] = {0, SIGINT, SIGHUP};
static const Shape signal_shape = {.scalar = SCALAR_WORD,
                                   .words = WORDS("SIGTERM", "SIGINT", "SIGHUP")};

static const Field platform_fields[] = {
    {KEY("kind", SHAPE(.scalar = SCALAR_WORD, .word_at = kind_word),
         "What stops the process; default kubernetes.")},
    {KEY("grace", SHAPE(.scalar = SCALAR_DURATION, .forever = "none"),
         "The time until SIGKILL; default the kind's."),
     SLOT(GsPlatform, grace)},
    {KEY("pre-stop", &duration_shape, "How long the hook before SIGTERM takes."),
     SLOT(GsPlatform, pre_stop)},
    {KEY("max-grace", &period_shape, "The operator's cap on the grace, as on Nomad.")},
    {KEY("endpoint-lag", &duration_shape,
         "How long requests keep coming after the stop begins; default 5s behind a Service."),
     SLOT(GsPlatform, endpoint_lag)},
    {KEY("version", &text_shape, "The kubelet's, such as \"1.27\".")},
    {KEY("signal-reaches-jvm", &flag_shape,
         "false: a shell as PID 1 swallows the signal, and work goes on until SIGKILL.")},
    {KEY("signal-kills-wrapper", &flag_shape,
         "true: a wrapper dies of the signal and takes the JVM along, without its hooks.")},
    {KEY("stop-signal", &signal_shape, "The first signal; default SIGTERM.")},
    {KEY("from", SHAPE(.scalar = SCALAR_TEXT, .items = &text_shape, .min_count = 1),
         "A chart and its values files, an overlay, manifests, Compose files, a unit or a "
         "Dockerfile.")},
    {KEY("workload", &text_shape, "Which workload in those files."), .needs = WORDS("from")},
    {0},
};

const Shape platform_shape = {.fields = platform_fields};

static bool read_deployment(Reader *reader, const Node *node, const GsPlatformKind *kind) {
    DeploymentRequest request = {
        .paths = read_paths(reader, node_given(node, "from")),
        .paths_place = place_of(node_given(node, "from")),
        .workload = node_text(node_given(node, "workload")),
        .workload_place = place_of(node_given(node, "workload")),
        .kind = kind,
        .version = node_text(node_given(node, "version")),
        .grace_given = node_given(node, "grace"),
        .pre_stop_given = node_given(node, "pre-stop"),
        .signal_given =
            node_given(node, "signal-reaches-jvm") || node_given(node, "signal-kills-wrapper"),
    };
    const Deployment *deployment =
        deployment_read(reader->arena, &request, reader->scenario->findings, reader->error);
    if (!deployment)
        return false;
    reader->scenario->deployment = deployment;
    reader->model->platform = deployment->platform;
    return true;
}

static bool read_kubelet(Reader *reader, const Node *version) {
    g_autoptr(GRegex) pattern = g_regex_new("^v?1\\.([1-9][0-9]{0,2})(?:$|[.+-])", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(pattern, version->text, 0, &match))
        return fail_at(reader->error, version->place,
                       "\"%s\" is not a kubelet's version; write it like \"1.27\"", version->text);
    g_autofree char *minor = g_match_info_fetch(match, 1);
    reader->model->platform.kubelet_minor = (int)g_ascii_strtoll(minor, NULL, 10);
    return true;
}

static bool read_signal(Reader *reader, const Node *node) {
    GsPlatform *platform = &reader->model->platform;
    const Node *name = node_given(node, "stop-signal");
    if (name)
        platform->signal_number = signal_numbers[shape_value(&signal_shape, name, 0)];
    int64_t reaches = shape_value(&flag_shape, node_given(node, "signal-reaches-jvm"), GS_UNSET);
    int64_t kills = shape_value(&flag_shape, node_given(node, "signal-kills-wrapper"), GS_UNSET);
    if (kills == true && reaches == true)
        return fail_at(reader->error, node_given(node, "signal-kills-wrapper")->place,
                       "signal-kills-wrapper and signal-reaches-jvm cannot both be true");
    if (kills == true)
        platform->signal_fate = GS_SIGNAL_FATAL;
    else if (reaches == false)
        platform->signal_fate = GS_SIGNAL_SWALLOWED;
    else if (reaches == true || (kills == false && platform->signal_fate == GS_SIGNAL_FATAL))
        platform->signal_fate = GS_SIGNAL_DELIVERED;
    return true;
}

// Knative refuses a grace above its cap, so one that is deployed is in force. Nomad cuts it.
static void read_cap(Reader *reader, const Node *node) {
    GsPlatform *platform = &reader->model->platform;
    const Node *cap = node_given(node, "max-grace");
    const Node *grace = node_given(node, "grace");
    if (cap) {
        GsPlatformKind *kind = ARENA_NEW(reader->arena, GsPlatformKind, 1);
        *kind = *platform->kind;
        kind->max_grace = shape_value(&period_shape, cap, 0);
        platform->kind = kind;
    } else if (platform->kind->usual_cap && platform->grace > platform->kind->usual_cap) {
        const char *limit =
            arena_printf(reader->arena, "%s, which is %ds unless it was raised",
                         platform->kind->cap_key, (int)(platform->kind->usual_cap / GS_SECOND));
        if (platform->kind->hook_timing == GS_HOOK_SHARES_GRACE)
            warn_at(reader->scenario->warnings, place_of(grace ? grace : node),
                    "%s refuses a grace above %s", platform->kind->name, limit);
        else
            finding_add(reader->scenario->findings, FINDING_CAPPED_GRACE, NULL, place_of(grace),
                        "%s cuts the grace to %s", platform->kind->name, limit);
    }
}

static bool check_deadlines(Reader *reader, const Node *node) {
    const GsPlatform *platform = &reader->model->platform;
    const Node *grace = node_given(node, "grace");
    if (grace && platform->grace > platform->kind->max_grace)
        warn_at(reader->scenario->warnings, grace->place, "%s cuts the grace to %ds",
                platform->kind->name, (int)(platform->kind->max_grace / GS_SECOND));
    if (platform->signal_fate != GS_SIGNAL_SWALLOWED || reader->model->stop.kill ||
        gs_platform_deadlines(platform).sigkill < GS_FOREVER)
        return true;
    return fail_at(reader->error, node->place,
                   "the signal never reaches the JVM and no SIGKILL follows, so the process never "
                   "ends; give platform.grace");
}

bool read_platform(Reader *reader, const Node *node) {
    GsPlatform *platform = &reader->model->platform;
    const Node *named = node_given(node, "kind");
    const GsPlatformKind *kind = gs_platform_kind(named ? named->text : kind_word(0));
    *platform = (GsPlatform){.kind = kind, .grace = GS_UNSET};
    if (node_given(node, "from") && !read_deployment(reader, node, named ? kind : NULL))
        return false;
    if (named)
        platform->kind = kind;
    shape_store(&platform_shape, node, ALL_KINDS, platform);
    platform->withdraws |= node_given(node, "endpoint-lag") != NULL;
    read_cap(reader, node);
    const Node *version = node_given(node, "version");
    return (!version || read_kubelet(reader, version)) && read_signal(reader, node) &&
           check_deadlines(reader, node);
}
