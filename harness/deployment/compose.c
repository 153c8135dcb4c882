#include "harness/deployment/compose.h"

#include <string.h>

#include "harness/deployment/dockerfile.h"
#include "harness/deployment/line_files.h"
#include "harness/deployment/process/hook.h"
#include "harness/deployment/process/shell.h"
#include "harness/deployment/spans.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"

enum { MAX_EXTENDS_DEPTH = 20 };

typedef struct {
    Reading *reading;
    GPtrArray *layers;     // weakest first
    GHashTable *variables; // from .env, never from the host
} Service;

bool is_compose_document(const Node *document) {
    const Node *services = node_get(document, "services");
    return services && services->kind == NODE_MAP && !node_get(document, "kind");
}

static bool is_reset(const Node *node) { return node && g_strcmp0(node->tag, "!reset") == 0; }

static const Node *setting(const GPtrArray *layers, const char *key) {
    for (guint i = layers->len; i-- > 0;) {
        const Node *node = node_get(layers->pdata[i], key);
        if (node)
            return node->kind == NODE_NULL || is_reset(node) ? NULL : node;
    }
    return NULL;
}

// NULL where it rests on a variable of the host's.
static const char *interpolate(const Service *service, const Node *node) {
    Variables variables = {.reading = service->reading, .known = service->variables};
    const char *text =
        node_text(node) ? expand_text(service->reading->arena, &variables, node->text) : NULL;
    return variables.unset || variables.hidden ? NULL : text;
}

static const char *path_at(const Service *service, const Node *node) {
    const char *path = interpolate(service, node);
    return path ? arena_keep(service->reading->arena, path_beside(node->place.file, path), g_free)
                : NULL;
}

static bool add_layers(Service *service, const Node *document, const Node *layer, int depth) {
    Reading *reading = service->reading;
    const Node *extends = node_given(layer, "extends");
    if (extends) {
        const char *name =
            node_text(extends->kind == NODE_MAP ? node_get(extends, "service") : extends);
        const char *path = path_at(service, node_get(extends, "file"));
        const Node *other =
            path ? documents_read(reading->arena, path, REPEATED_KEY_FAILS, reading->error) : NULL;
        if (path)
            document = list_length(other) ? other->items[0] : NULL;
        const Node *base = name ? node_at(document, "services", name, NULL) : NULL;
        if (!base)
            return fail_at(reading->error, extends->place,
                           "the service that this one extends is not there");
        if (depth == MAX_EXTENDS_DEPTH)
            return fail_at(reading->error, extends->place,
                           "extends runs in a cycle, or past the limit of %d services",
                           MAX_EXTENDS_DEPTH);
        if (!add_layers(service, document, base, depth + 1))
            return false;
    }
    g_ptr_array_add(service->layers, (Node *)layer);
    return true;
}

static bool read_dot_env(Service *service, const char *file) {
    g_autofree char *path = path_beside(file, ".env");
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        !env_file_read(service->reading->arena, path, entries, service->reading->error))
        return false;
    for (guint i = 0; i < entries->len; i++)
        g_hash_table_insert(service->variables, (char *)((Entry *)entries->pdata[i])->name,
                            entries->pdata[i]);
    return true;
}

static bool read_build(const Service *service) {
    const Node *build = setting(service->layers, "build");
    if (!build || service->reading->dockerfiles->len > 0)
        return true;
    const Node *folder = build->kind == NODE_MAP ? node_get(build, "context") : build;
    g_autofree char *own_folder = g_path_get_dirname(build->place.file);
    const char *context = folder ? path_at(service, folder) : own_folder;
    const char *name = interpolate(service, node_get(build, "dockerfile"));
    g_autofree char *path =
        context ? g_build_filename(context, name ? name : "Dockerfile", NULL) : NULL;
    return !path || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
           dockerfile_read(service->reading, path, context,
                           interpolate(service, node_get(build, "target")));
}

static bool read_env_file(const Service *service, const Node *item) {
    const Node *written = item->kind == NODE_MAP ? node_get(item, "path") : item;
    return set_variables_from_file(service->reading, path_at(service, written),
                                   node_text(written) ? node_text(written) : "of env_file");
}

static void read_variable(const Service *service, const Node *key, const Node *item) {
    const char *text = interpolate(service, item);
    if (key && !is_reset(item)) {
        set_variable(service->reading, key->text, text, item->place);
    } else if (!key && node_text(item)) {
        g_autofree char *name = g_strndup(item->text, strcspn(item->text, "="));
        set_assignment(service->reading, text ? text : name, item->place);
    }
}

// The index of the weakest layer whose list or map of that key still counts.
static guint first_merged_layer(const Service *service, const char *key) {
    guint first = 0;
    for (guint i = 0; i < service->layers->len; i++) {
        const Node *node = node_get(service->layers->pdata[i], key);
        if (node && (is_reset(node) || g_strcmp0(node->tag, "!override") == 0))
            first = i + is_reset(node);
    }
    return first;
}

static bool read_environment(const Service *service) {
    for (guint i = first_merged_layer(service, "env_file"); i < service->layers->len; i++) {
        const Node *files = node_given(service->layers->pdata[i], "env_file");
        if (files && files->kind != NODE_LIST && !read_env_file(service, files))
            return false;
        for (size_t k = 0; k < list_length(files); k++)
            if (!read_env_file(service, files->items[k]))
                return false;
    }
    for (guint i = first_merged_layer(service, "environment"); i < service->layers->len; i++) {
        const Node *variables = node_given(service->layers->pdata[i], "environment");
        for (size_t k = 0; variables && k < variables->count; k++)
            read_variable(service, variables->kind == NODE_MAP ? variables->keys[k] : NULL,
                          variables->items[k]);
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
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, "command", NULL,
                    "a command uses a variable of the host's, which is taken as empty");
    return *words ||
           fail_at(reading->error, node->place, "a quote in this command is never closed");
}

static bool read_start(const Service *service) {
    Start *start = &service->reading->start;
    const Node *entrypoint = setting(service->layers, "entrypoint");
    const Node *signal = setting(service->layers, "stop_signal");
    if (signal)
        start->stop_signal =
            (Word){interpolate(service, signal) ? interpolate(service, signal) : "", signal->place};
    if (g_strcmp0(interpolate(service, setting(service->layers, "init")), "true") == 0)
        start->signalled = SIGNALS_MAIN;
    if (entrypoint)
        start->command = NULL;
    return read_words(service, entrypoint, &start->entrypoint) &&
           read_words(service, setting(service->layers, "command"), &start->command);
}

static bool read_grace(const Service *service) {
    Reading *reading = service->reading;
    const Node *node = setting(service->layers, "stop_grace_period");
    if (!node)
        return true;
    const char *text = interpolate(service, node);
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

static bool read_hooks(const Service *service) {
    const Node *hooks = setting(service->layers, "pre_stop");
    for (size_t i = 0; i < list_length(hooks); i++) {
        GPtrArray *command = NULL;
        if (!read_words(service, node_given(hooks->items[i], "command"), &command))
            return false;
        if (command)
            hook_add(service->reading, command, hooks->items[i]->place);
    }
    return true;
}

static bool read_service(Reading *reading, const Candidate *candidate) {
    const GPtrArray *documents = candidate->data;
    g_autoptr(GHashTable) variables = g_hash_table_new(g_str_hash, g_str_equal);
    Service service = {reading, arena_array(reading->arena), variables};
    if (!read_dot_env(&service, ((const Node *)documents->pdata[0])->place.file))
        return false;
    for (guint i = 0; i < documents->len; i++) {
        const Node *layer =
            node_given(node_get(documents->pdata[i], "services"), candidate->own_name);
        if (!expect_kind(reading, layer, NODE_MAP, "a service") ||
            (layer && !add_layers(&service, documents->pdata[i], layer, 0)))
            return false;
    }
    Deployment *deployment = reading->deployment;
    const Node *deploy = setting(service.layers, "deploy");
    deployment->platform.kind = gs_platform_kind("docker");
    deployment->replicas = node_given(deploy, "replicas");
    deployment->recreate = !node_get(deploy, "update_config");
    if (reading->dockerfiles->len == 0)
        reading->start.image = interpolate(&service, setting(service.layers, "image"));
    return read_build(&service) && read_environment(&service) && read_start(&service) &&
           read_grace(&service) && read_hooks(&service);
}

void compose_list(Reading *reading, const GPtrArray *documents) {
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < documents->len; i++) {
        const Node *services = node_get(documents->pdata[i], "services");
        for (size_t k = 0; k < services->count; k++) {
            const Node *key = services->keys[k];
            const char *image = node_text(node_get(services->items[k], "image"));
            if (g_hash_table_add(seen, (char *)key->text))
                add_candidate(reading, (Candidate){.workload = {key->text, "Compose service", image,
                                                                key->place},
                                                   .scope = program_name(key->place.file),
                                                   .read = read_service,
                                                   .data = documents});
        }
    }
}
