// The top level of the format, and the order in which its sections are read.
#include <string.h>

#include "harness/scenario/sections/locks.h"
#include "harness/scenario/sections/reader.h"
#include "harness/support/zones/zone.h"

enum { FORMAT_VERSION = 1, MAX_VARIANTS = 1000, MAX_VARIANT_OVERRIDES = 200 };

#define DEFAULT_CLOCK_START INT64_C(1704067200000) // 2024-01-01T00:00:00Z

static const Field clock_fields[] = {
    {KEY("start", SHAPE(.scalar = SCALAR_INSTANT),
         "The instant of time 0; default 2024-01-01T00:00:00Z."),
     SLOT(GsScenario, clock_start)},
    {KEY("zone", &text_shape, "The JVM's time zone; default UTC.")},
    {0},
};

static const Field stop_fields[] = {
    {KEY("at", &duration_shape, "When the platform begins the stop, for run."), SLOT(GsStop, at)},
    {KEY("between",
         SHAPE(.items = &duration_shape, .min_count = 2, .max_count = 2, .example = "[0, 7d]"),
         "The half-open window of stop instants, for sweep.")},
    {KEY("signal", SHAPE(.scalar = SCALAR_WORD, .words = WORDS("term", "kill")),
         "kill is an OOM kill or a lost node: no hook and no shutdown."),
     SLOT(GsStop, kill)},
    {KEY("quantile", SHAPE(.scalar = SCALAR_PERCENT, .min = 50, .max = 100),
         "Up to which a sweep judges a duration given as median and p99; default 99.99%."),
     SLOT(GsStop, quantile)},
    {0},
};

static const Shape clock_shape = {.fields = clock_fields};
static const Shape stop_shape = {.fields = stop_fields};
static const Shape variant_shape = {.named = &anything_shape, .max_count = MAX_VARIANT_OVERRIDES};

static const Field scenario_fields[] = {
    {KEY("version", SHAPE(.scalar = SCALAR_INTEGER, .min = 1, .max = FORMAT_VERSION),
         "The version of this format.")},
    {KEY("name", &text_shape, "What reports call it; default the file's name."),
     SLOT(GsScenario, name)},
    {KEY("description", &text_shape, "What it shows."), SLOT(GsScenario, description)},
    {KEY("extends", &text_shape,
         "Another scenario file. Maps merge, anything else replaces, null removes.")},
    {KEY("spring", &spring_shape, "Boot's version and settings, as in spring: {boot: \"3.5\"}."),
     .required = true},
    {KEY("platform", &platform_shape, "What sends SIGTERM and SIGKILL, and when.")},
    {KEY("beans", &beans_shape, "The application's beans, in creation order.")},
    {KEY("tasks", &tasks_shape, "A name to one trigger and one body.")},
    {KEY("replicas", &replicas_shape,
         "Several pods that run this schedule, and how they are replaced.")},
    {KEY("clock", &clock_shape, "The JVM's clock, for cron.")},
    {KEY("seed", SHAPE(.scalar = SCALAR_INTEGER, .min = INT64_MIN, .max = INT64_MAX),
         "For drawn durations; default 1."),
     SLOT(GsScenario, seed)},
    {KEY("stop", &stop_shape, "When and how the process is stopped.")},
    {KEY("history", &flag_shape, "List and count the whole life's runs, as --history does.")},
    {KEY("expect", &expect_shape, "What must hold.")},
    {KEY("variants", SHAPE(.named = &variant_shape, .max_count = MAX_VARIANTS),
         "A name to a map of overrides, as --set takes them.")},
    {KEY("waive", &waive_shape, "Findings of explain that are accepted, each with its reason.")},
    {KEY("sources", &sources_shape, "Where init found all this.")},
    {KEY("log", &log_shape, "Patterns by which probe reads the application's log.")},
    {0},
};

const Shape scenario_shape = {.fields = scenario_fields};

// Before the keys are checked, as a later format will have keys that this one lacks.
static bool check_version(const Node *version, Diagnostic **error) {
    if (!node_text(version) || g_ascii_strtoll(version->text, NULL, 10) <= FORMAT_VERSION)
        return true;
    return fail_at(error, version->place,
                   "version %s of the format is newer than this gracesim, which reads version %d; "
                   "upgrade gracesim",
                   version->text, FORMAT_VERSION);
}

static const char *name_of_file(Arena *arena, const char *path) {
    char *name = arena_keep(arena, g_path_get_basename(path), g_free);
    char *extension = strrchr(name, '.');
    if (extension && extension > name)
        *extension = '\0';
    return name;
}

static bool read_stop(Reader *reader, const Node *node) {
    GsStop *stop = &reader->model->stop;
    *stop = (GsStop){.at = GS_UNSET, .from = GS_UNSET, .to = GS_UNSET};
    shape_store(&stop_shape, node, ALL_KINDS, stop);
    if (stop->quantile >= 1)
        return fail_at(reader->error, node_given(node, "quantile")->place,
                       "stop.quantile must be below 100%%, as such a duration has no maximum");
    const Node *between = node_given(node, "between");
    if (!between)
        return true;
    stop->from = shape_value(&duration_shape, between->items[0], 0);
    stop->to = shape_value(&duration_shape, between->items[1], 0);
    return stop->from < stop->to || fail_at(reader->error, between->place,
                                            "stop.between is empty: it must end after it begins");
}

static bool read_clock(Reader *reader, const Node *clock) {
    reader->model->clock_start = DEFAULT_CLOCK_START;
    shape_store(&clock_shape, clock, ALL_KINDS, reader->model);
    reader->zone = node_given(clock, "zone");
    if (reader->zone)
        return zone_load(reader->zone->text, reader->model->clock_start, reader->zone->place,
                         reader->error);
    const Entry *set = config_time_zone(reader->scenario->config);
    reader->zone = set && set->value ? node_new(reader->arena, NODE_SCALAR, set->value, set->place)
                                     : node_new(reader->arena, NODE_SCALAR, "UTC", NOWHERE);
    return true;
}

static bool read_sections(Reader *reader, const Node *tree) {
    return read_stop(reader, node_given(tree, "stop")) &&
           read_platform(reader, node_given(tree, "platform")) &&
           read_spring(reader, node_given(tree, "spring")) &&
           read_clock(reader, node_given(tree, "clock")) &&
           read_beans(reader, node_given(tree, "beans")) &&
           read_tasks(reader, node_given(tree, "tasks")) &&
           check_web_threads(reader, node_given(tree, "spring")) &&
           read_replicas(reader, node_given(tree, "replicas")) &&
           read_expect(reader, node_given(tree, "expect")) &&
           read_waivers(reader, node_given(tree, "waive"));
}

bool check_tree(const Node *tree, Diagnostic **error) {
    return check_version(node_get(tree, "version"), error) &&
           shape_check(&scenario_shape, "a scenario", tree, error);
}

bool read_model(Scenario *scenario, Diagnostic **error) {
    Arena *arena = scenario->arena;
    GsScenario *model = &scenario->model;
    g_autoptr(GHashTable) bean_numbers = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {
        .scenario = scenario,
        .model = model,
        .arena = arena,
        .error = error,
        .beans = arena_array_of(arena, sizeof(GsBean)),
        .bean_places = arena_array_of(arena, sizeof(Place)),
        .bean_numbers = bean_numbers,
        .measures = arena_array_of(arena, sizeof(GsMeasure)),
        .unknown_tasks = arena_array_of(arena, sizeof(int)),
        .questions = arena_array_of(arena, sizeof(GsQuestion)),
    };
    *model = (GsScenario){.name = name_of_file(arena, scenario->path), .seed = 1};
    shape_store(&scenario_shape, scenario->tree, ALL_KINDS, model);
    scenario->history = shape_value(&flag_shape, node_given(scenario->tree, "history"), false);
    if (!read_sections(&reader, scenario->tree))
        return false;
    gs_time_unknown_calls(model, (GsTask *)model->tasks);
    read_creation(&reader, node_given(scenario->tree, "beans"));
    read_sources(&reader, scenario->tree);
    drop_doubts_without_bearing(scenario);
    return true;
}
