#include <string.h>

#include "harness/scenario/sections/locks.h"
#include "harness/support/times.h"
#include "sim/gracesim.h"

// Kubernetes' default for both maxSurge and maxUnavailable.
enum { DEFAULT_PERCENT = 25 };

static const Shape strategy_shape = {.scalar = SCALAR_WORD,
                                     .words = WORDS("rolling-update", "recreate", "one-by-one")};

static const Shape pods_shape = {.scalar = SCALAR_INTEGER, .min = 1, .max = GS_MAX_REPLICAS};

static const Field replicas_fields[] = {
    {KEY("count", &pods_shape, "How many pods run the schedule; default the manifest's.")},
    {KEY("start-takes", &duration_shape, "From a pod's creation until its context has started."),
     SLOT(GsReplicas, start_takes), .required = true},
    {KEY("strategy", &strategy_shape, "How pods are replaced."), SLOT(GsReplicas, strategy)},
    {KEY("max-surge", &text_shape, "Pods above the count in a rolling update, or a percentage.")},
    {KEY("max-unavailable", &text_shape, "Pods below the count, or a percentage.")},
    {KEY("stops", &text_shape, "all, holder (of a lock), or one replica's number.")},
    {KEY("clock-skew", &texts_shape, "How far ahead each replica's clock is, such as [0, -2s].")},
    {0},
};

const Shape replicas_shape = {.fields = replicas_fields};

static const Node *first_of(const Node *node, const Node *fallback) {
    return node ? node : fallback;
}

static bool read_count(Reader *reader, const Node *node, const Deployment *manifest,
                       GsReplicas *replicas) {
    const Node *count = first_of(node_given(node, "count"), manifest->replicas);
    if (!count)
        return fail_at(reader->error, node->place,
                       "replicas needs the key \"count\", unless platform.from gives it");
    if (!shape_check(&pods_shape, "the count of replicas", count, reader->error))
        return false;
    replicas->count = (int)shape_value(&pods_shape, count, 0);
    return true;
}

// In hundredths of a pod, since the two keys round a percentage in opposite ways.
static bool read_pods(Reader *reader, const Node *node, const char *key, int count, int *amount) {
    *amount = DEFAULT_PERCENT * count;
    if (!node)
        return true;
    if (!shape_check(&text_shape, key, node, reader->error))
        return false;
    if (!g_regex_match_simple("^[0-9]{1,4}%?$", node->text, 0, 0))
        return fail_at(reader->error, node->place,
                       "%s must be a number of pods or a whole percentage, not \"%s\"", key,
                       node->text);
    *amount = (int)g_ascii_strtoll(node->text, NULL, 10) * (strchr(node->text, '%') ? count : 100);
    return true;
}

static bool read_rolling_update(Reader *reader, const Node *node, const Deployment *manifest,
                                GsReplicas *replicas) {
    const Node *max_surge = first_of(node_given(node, "max-surge"), manifest->max_surge);
    const Node *max_unavailable =
        first_of(node_given(node, "max-unavailable"), manifest->max_unavailable);
    int surge = 0;
    int unavailable = 0;
    if (!read_pods(reader, max_surge, "max-surge", replicas->count, &surge) ||
        !read_pods(reader, max_unavailable, "max-unavailable", replicas->count, &unavailable))
        return false;
    if (surge == 0 && unavailable == 0)
        return fail_at(reader->error, first_of(max_unavailable, node)->place,
                       "max-surge and max-unavailable cannot both be 0: no pod could be replaced");
    replicas->max_surge = (surge + 99) / 100;
    // Where rounding leaves both at 0, Kubernetes lets one pod be unavailable.
    replicas->max_unavailable = MAX(unavailable / 100, surge == 0);
    const Node *pace = first_of(node_given(node, "max-surge"), node_given(node, "max-unavailable"));
    if (pace && replicas->strategy != GS_ROLLING_UPDATE)
        warn_at(reader->scenario->warnings, pace->place,
                "max-surge and max-unavailable govern nothing unless the strategy is "
                "rolling-update");
    return true;
}

static bool read_stops(Reader *reader, const Node *node, GsReplicas *replicas) {
    const char *fallback = reader->model->stop.kill ? "holder" : "all";
    const char *text = node ? node->text : fallback;
    gint64 number = 0;
    if (g_str_equal(text, "all"))
        replicas->stops = GS_EVERY_REPLICA;
    else if (g_str_equal(text, "holder"))
        replicas->stops = GS_LOCK_HOLDER;
    else if (g_ascii_string_to_signed(text, 10, 1, replicas->count, &number, NULL))
        replicas->stops = (int)number;
    else
        return fail_at(reader->error, node ? node->place : NOWHERE,
                       "stops must be all, holder or a replica's number from 1 to %d, not \"%s\"",
                       replicas->count, text);
    return true;
}

static bool read_skew(Reader *reader, const Node *node, GsDuration *skew) {
    bool behind = node->text[0] == '-';
    const char *amount = node->text + (behind || node->text[0] == '+');
    if (!duration_parse(amount, node->place, skew, reader->error))
        return false;
    if (*skew > GS_DAY)
        return fail_at(reader->error, node->place,
                       "a clock's skew is over the limit of 1d; move clock.start instead");
    *skew = behind ? -*skew : *skew;
    return true;
}

// Replicas past the end of the list keep true time.
static bool read_skews(Reader *reader, const Node *list, GsReplicas *replicas) {
    GsDuration *skews = ARENA_NEW(reader->arena, GsDuration, replicas->count);
    replicas->clock_skew = skews;
    if (list_count(list) > (size_t)replicas->count)
        return fail_at(reader->error, list->place,
                       "clock-skew has %zu entries, more than the count of %d", list_count(list),
                       replicas->count);
    for (size_t i = 0; i < list_count(list); i++)
        if (!read_skew(reader, list_item(list, i), &skews[i]))
            return false;
    return true;
}

static GsStrategy default_strategy(const GsPlatformKind *kind, const Deployment *manifest) {
    if (manifest->one_by_one)
        return GS_ONE_BY_ONE;
    bool rolls = (g_str_equal(kind->name, "kubernetes") || manifest->rolls) && !manifest->recreate;
    return rolls ? GS_ROLLING_UPDATE : GS_RECREATE;
}

bool read_replicas(Reader *reader, const Node *node) {
    static const Deployment no_manifest;
    if (!node)
        return true;
    GsReplicas *replicas = ARENA_NEW(reader->arena, GsReplicas, 1);
    const Deployment *manifest = reader->scenario->deployment;
    manifest = manifest ? manifest : &no_manifest;
    replicas->strategy = default_strategy(reader->model->platform.kind, manifest);
    shape_store(&replicas_shape, node, ALL_KINDS, replicas);
    reader->model->replicas = replicas;
    return read_count(reader, node, manifest, replicas) &&
           read_rolling_update(reader, node, manifest, replicas) &&
           read_stops(reader, node_given(node, "stops"), replicas) &&
           read_skews(reader, node_given(node, "clock-skew"), replicas);
}
