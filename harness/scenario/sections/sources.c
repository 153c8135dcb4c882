// Where init found the scenario, and what it could not find out.
#include <string.h>

#include "harness/scenario/sections/reader.h"
#include "harness/support/file.h"

static const Field note_fields[] = {
    {KEY("rule", &text_shape, "The finding that explain makes of it.")},
    {KEY("at", &text_shape, "Its file and line.")},
    {KEY("for", &text_shape, "The task, bean or library concerned, for a waiver's glob.")},
    {KEY("message", &text_shape, "What init saw.")},
    {KEY("settled", &text_shape, "Why it does not matter.")},
    {0},
};

static const Field sources_fields[] = {
    {KEY("from", &text_shape, "The project's folder.")},
    {KEY("actuator", &text_shape, "A saved /actuator/scheduledtasks.")},
    {KEY("recordings", &texts_shape, "The recordings that init was last given.")},
    {KEY("application", &text_shape, "The application's main class.")},
    {KEY("boot", &text_shape, "The build's Boot version, where spring.boot overrules it.")},
    {KEY("notes", SHAPE(.items = SHAPE(.fields = note_fields)),
         "What init noticed in the sources or could not resolve.")},
    {KEY("read", SHAPE(.items = &text_shape),
         "What init last read. It tells your edits from changes in the sources.")},
    {0},
};

const Shape sources_shape = {.fields = sources_fields};

// "path:line", where the path starts at sources.from.
static Place place_written(const Scenario *scenario, const Node *written) {
    if (!node_text(written))
        return NOWHERE;
    char *path = arena_strdup(scenario->arena, written->text);
    char *colon = strrchr(path, ':');
    guint64 line = 0;
    if (colon && g_ascii_string_to_unsigned(colon + 1, 10, 1, INT32_MAX, &line, NULL))
        *colon = '\0';
    const Node *from = node_at(scenario->tree, "sources", "from", NULL);
    g_autofree char *folder = node_text(from) ? path_beside(from->place.file, from->text) : NULL;
    if (folder && strcmp(folder, ".") != 0)
        path = arena_keep(scenario->arena, g_build_filename(folder, path, NULL), g_free);
    return (Place){.file = path, .line = (int)line};
}

Place scenario_source_of(const Scenario *scenario, const char *name) {
    const Node *source = node_at(scenario->tree, "tasks", name, "source", NULL);
    return place_written(scenario,
                         source ? source : node_at(scenario->tree, "beans", name, "source", NULL));
}

bool scenario_is_imported(const Scenario *scenario) {
    const Node *sources = node_given(scenario->tree, "sources");
    return node_given(sources, "from") || node_given(sources, "actuator") ||
           node_given(sources, "recordings");
}

static void read_note(Scenario *scenario, const Node *note) {
    const char *rule = node_text(node_given(note, "rule"));
    const char *message = node_text(node_given(note, "message"));
    const char *settled = node_text(node_given(note, "settled"));
    FindingKind kind;
    if (!rule || !finding_kind_named(rule, NOWHERE, &kind, NULL))
        kind = FINDING_SOURCE_NOT_UNDERSTOOD;
    Finding *finding = finding_add(scenario->notes, kind, node_text(node_given(note, "for")),
                                   place_written(scenario, node_given(note, "at")), "%s",
                                   message ? message : "init could not read this");
    finding->is_note = true;
    if (settled && settled[strspn(settled, " \t\n")])
        finding->settled = g_strdup(settled);
}

// A duration that was written after the measurement, by an override or by a file that extends this
// one, is no longer the measurement's.
static bool is_as_measured(const Scenario *scenario, const Node *takes, const Node *origin) {
    if (!takes || g_str_has_prefix(origin->place.file, "--"))
        return takes != NULL;
    return g_str_equal(takes->place.file, origin->place.file) ||
           (g_str_equal(origin->place.file, scenario->path) &&
            !g_str_has_prefix(takes->place.file, "--"));
}

bool is_typical_duration(const char *origin) {
    return g_str_has_prefix(origin, "mean") || g_str_has_prefix(origin, "one run") ||
           g_str_has_prefix(origin, "only ") || g_str_has_suffix(origin, "never ended");
}

static void doubt_typical_durations(Scenario *scenario, const Node *tasks) {
    for (size_t i = 0; tasks && i < tasks->count; i++) {
        const Node *origin = node_given(tasks->items[i], "takes-from");
        const Node *takes = node_given(tasks->items[i], "takes");
        takes = takes ? takes : node_given(tasks->items[i], "steps");
        const char *name = tasks->keys[i]->text;
        if (node_text(origin) && is_as_measured(scenario, takes, origin) &&
            is_typical_duration(origin->text))
            finding_add(scenario->findings, FINDING_TYPICAL_DURATION, name, takes->place,
                        "%s takes its duration from: %s", name, origin->text);
    }
}

// Init writes `kind: kubernetes` where it finds no manifest, so that alone states nothing.
static void doubt_assumed_platform(Scenario *scenario, const Node *platform) {
    const Deployment *deployment = scenario->deployment;
    const Node *kind = node_given(platform, "kind");
    if ((deployment && deployment->workload) || node_given(platform, "grace") ||
        (kind && !g_str_equal(kind->text, "kubernetes")))
        return;
    finding_add(scenario->findings, FINDING_ASSUMED_PLATFORM, "platform", place_of(platform),
                "init found no manifest, and assumed Kubernetes with its default grace");
}

static void doubt_no_task(Scenario *scenario) {
    const GsScenario *model = &scenario->model;
    for (size_t i = 0; i < model->task_count; i++)
        if (model->tasks[i].trigger != GS_SWITCHED_OFF)
            return;
    finding_add(scenario->findings, FINDING_NO_TASK, "tasks", NOWHERE,
                "init found no task that runs in this application");
}

void read_sources(Reader *reader, const Node *tree) {
    Scenario *scenario = reader->scenario;
    const Node *notes = node_given(node_given(tree, "sources"), "notes");
    for (size_t i = 0; i < list_count(notes); i++)
        read_note(scenario, list_item(notes, i));
    doubt_typical_durations(scenario, node_given(tree, "tasks"));
    if (!scenario_is_imported(scenario))
        return;
    doubt_no_task(scenario);
    doubt_assumed_platform(scenario, node_given(tree, "platform"));
}
