#include "harness/deployment/compose/service.h"

#include <string.h>

#include "harness/deployment/common/env_files.h"
#include "harness/deployment/common/spans.h"
#include "harness/deployment/compose/merge.h"
#include "harness/deployment/compose/volumes.h"
#include "harness/deployment/images/dockerfile.h"
#include "harness/deployment/process/shell.h"

bool is_compose_document(const Node *document) {
    const Node *services = node_get(document, "services");
    return services && services->kind == NODE_MAP && !node_get(document, "kind");
}

static const Node *setting(const Service *service, const char *key) {
    return node_given(service->merged, key);
}

static bool is_set(const Service *service, const Node *node, const char *text) {
    return g_strcmp0(service_text(service, node), text) == 0;
}

// A name without a value takes that of .env, or else the host's.
static Entry variable_at(const Service *service, const Node *map, size_t index) {
    const Node *value = map->items[index];
    const Entry *inherited = g_hash_table_lookup(service->variables, map->keys[index]->text);
    return value->kind == NODE_NULL && inherited
               ? *inherited
               : (Entry){map->keys[index]->text, service_text(service, value), value->place, NULL};
}

static size_t map_length(const Node *map) { return map && map->kind == NODE_MAP ? map->count : 0; }

static bool read_build(const Service *service) {
    Reading *reading = service->reading;
    const Node *build = setting(service, "build");
    if (!build)
        return true;
    const Node *folder = node_given(build, "context");
    const char *context = service_path(
        service, folder ? folder : node_new(reading->arena, NODE_SCALAR, ".", build->place));
    const char *name = service_text(service, node_get(build, "dockerfile"));
    g_autofree char *path =
        context ? g_build_filename(context, name ? name : "Dockerfile", NULL) : NULL;
    if (reading->dockerfiles->len > 0 || !path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    ImageBuild image = {context, service_text(service, node_get(build, "target")),
                        arena_table(reading->arena)};
    const Node *arguments = node_get(build, "args");
    for (size_t i = 0; i < map_length(arguments); i++) {
        Entry argument = variable_at(service, arguments, i);
        if (argument.value)
            g_hash_table_insert(image.arguments, (char *)argument.name, (char *)argument.value);
    }
    return dockerfile_read(reading, path, image);
}

static bool read_env_file(const Service *service, const Node *item) {
    const Node *written = item->kind == NODE_MAP ? node_get(item, "path") : item;
    Word word = {node_text(written) ? node_text(written) : "of env_file", item->place};
    return set_variables_from_file(service->reading, service_path(service, written), word,
                                   ENV_COMPOSE, service->variables);
}

static bool read_environment(const Service *service) {
    const Node *files = setting(service, "env_file");
    for (size_t i = 0; i < list_length(files); i++)
        if (!read_env_file(service, files->items[i]))
            return false;
    const Node *variables = setting(service, "environment");
    for (size_t i = 0; i < map_length(variables); i++) {
        Entry entry = variable_at(service, variables, i);
        set_variable(service->reading, entry.name, entry.value, entry.place);
    }
    return true;
}

// Compose splits a string into words itself: no shell is involved. A host's variable is empty here.
static bool read_words(const Service *service, const Node *node, GPtrArray **words) {
    Reading *reading = service->reading;
    Variables variables = {.reading = service->reading, .known = service->variables};
    if (!node)
        return true;
    *words = node_text(node)
                 ? split_words(reading->arena, expand_text(reading->arena, &variables, node->text),
                               node->place)
                 : arena_array(reading->arena);
    for (size_t i = 0; i < list_length(node); i++)
        if (node_text(node->items[i]))
            add_word(reading->arena, *words,
                     expand_text(reading->arena, &variables, node->items[i]->text),
                     node->items[i]->place);
    if (variables.unset)
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, NULL, node->place,
                    "a command uses a variable of the host's, which is taken as empty");
    return *words ||
           fail_at(reading->error, node->place, "a quote in this command is never closed");
}

static bool read_start(const Service *service) {
    Reading *reading = service->reading;
    Start *start = &reading->start;
    const Node *entrypoint = setting(service, "entrypoint");
    const Node *signal = setting(service, "stop_signal");
    const Node *volumes = setting(service, "volumes");
    const char *directory = service_text(service, setting(service, "working_dir"));
    if (directory)
        reading->deployment->launch.directory = directory;
    for (size_t i = 0; i < list_length(volumes); i++)
        service_read_volume(service, volumes->items[i]);
    if (signal)
        start->stop_signal = (Word){
            service_text(service, signal) ? service_text(service, signal) : "", signal->place};
    if (is_set(service, setting(service, "init"), "true") ||
        is_set(service, setting(service, "pid"), "host"))
        start->signalled = SIGNALS_MAIN;
    if (entrypoint)
        start->command = NULL;
    return read_words(service, entrypoint, &start->entrypoint) &&
           read_words(service, setting(service, "command"), &start->command);
}

static bool read_grace(const Service *service) {
    Reading *reading = service->reading;
    const Node *node = setting(service, "stop_grace_period");
    if (!node)
        return true;
    const char *text = service_text(service, node);
    GsDuration grace = 0;
    if (!text && node_text(node))
        return reading->request->grace_given ||
               fail_at(reading->error, node->place,
                       "stop_grace_period comes from the host's environment, which is not read; "
                       "state platform.grace");
    if (!text || !compose_span(text, &grace) || (!node->quoted && g_str_equal(node->text, "0")))
        return fail_at(
            reading->error, node->place,
            "Compose refuses this stop_grace_period; it needs a unit, as in 30s or 1m30s");
    grace -= grace % GS_SECOND;
    reading->deployment->platform.grace = grace < 0 ? GS_FOREVER : grace;
    reading->deployment->grace_place = node->place;
    return true;
}

static void note_hooks(const Service *service) {
    const Node *hooks = setting(service, "pre_stop");
    if (list_length(hooks) && !service->reading->request->pre_stop_given)
        finding_set_fix(finding_add(service->reading->findings, FINDING_SETTING_IGNORED, "pre_stop",
                                    hooks->place,
                                    "pre_stop does not run when `up` recreates a container"),
                        "Raise stop_grace_period instead, or state platform.pre-stop if you deploy "
                        "with `down` or `restart`.");
}

static const Node *interpolated(const Service *service, const Node *node, const char *fallback) {
    const char *text = node ? service_text(service, node) : fallback;
    return text ? node_new(service->reading->arena, NODE_SCALAR, text, node ? node->place : NOWHERE)
                : NULL;
}

// Swarm replaces `parallelism` tasks at a time, or all with 0, and by default stops them first.
static void read_rollout(const Service *service) {
    Deployment *deployment = service->reading->deployment;
    const Node *replicas = node_given(setting(service, "deploy"), "replicas");
    const Node *update = node_given(setting(service, "deploy"), "update_config");
    deployment->replicas =
        interpolated(service, replicas ? replicas : setting(service, "scale"), NULL);
    deployment->recreate = !update;
    if (!update)
        return;
    const Node *batch = interpolated(service, node_given(update, "parallelism"), "1");
    const Node *none = interpolated(service, NULL, "0");
    bool starts_first = is_set(service, node_get(update, "order"), "start-first");
    bool all = g_strcmp0(node_text(batch), "0") == 0;
    deployment->recreate = all && !starts_first;
    deployment->one_by_one = g_strcmp0(node_text(batch), "1") == 0 && !starts_first;
    deployment->rolls = !deployment->recreate && !deployment->one_by_one;
    if (!deployment->rolls)
        return;
    batch = all ? interpolated(service, NULL, "100%") : batch;
    deployment->max_surge = starts_first ? batch : none;
    deployment->max_unavailable = starts_first ? none : batch;
}

static bool read_service(Reading *reading, const Candidate *candidate) {
    Service service = {.reading = reading, .documents = candidate->data};
    if (!service_merge(&service, candidate->own_name))
        return false;
    reading->deployment->platform.kind = gs_platform_kind("docker");
    reading->deployment->grace_line = gs_platform_kind("compose")->grace_line;
    if (reading->dockerfiles->len == 0)
        reading->start.image = service_text(&service, setting(&service, "image"));
    read_rollout(&service);
    note_hooks(&service);
    return read_build(&service) && read_environment(&service) && read_start(&service) &&
           read_grace(&service);
}

static const Node *last_given(const GPtrArray *documents, const char *service, const char *key) {
    const Node *node = NULL;
    for (guint i = documents->len; !node && i-- > 0;)
        node = node_at(documents->pdata[i], "services", service, key, NULL);
    return node;
}

static bool shows_java(const Node *service) {
    g_autofree char *text = node_to_flow(service);
    return g_regex_match_simple("\\b(SPRING_|(JDK_)?JAVA_|spring\\.|java -)", text, G_REGEX_RAW, 0);
}

void compose_list(Reading *reading, const GPtrArray *documents) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < documents->len; i++) {
        const Node *services = node_get(documents->pdata[i], "services");
        for (size_t k = 0; k < services->count; k++) {
            const Node *key = services->keys[k];
            if (!g_hash_table_add(seen, (char *)key->text))
                continue;
            Workload workload = {key->text,
                                 "Compose service",
                                 node_text(last_given(documents, key->text, "image")),
                                 key->place,
                                 .runs_on = RUNS_IN_CONTAINER,
                                 .runs_java = shows_java(services->items[k]),
                                 .is_built = last_given(documents, key->text, "build")};
            add_candidate(reading, (Candidate){.workload = workload,
                                               .scope = program_name(key->place.file),
                                               .read = read_service,
                                               .data = documents});
        }
    }
}
