#include "harness/deployment/kubernetes/environment.h"

#include <string.h>

#include "harness/deployment/process/shell.h"

const char *expand_references(Reading *reading, const char *text) {
    g_autoptr(GString) out = g_string_new(NULL);
    while (*text) {
        size_t length = g_str_has_prefix(text, "$(") ? strcspn(text + 2, "$)") : 0;
        g_autofree char *name =
            length && text[2 + length] == ')' ? g_strndup(text + 2, length) : NULL;
        const Entry *entry = name ? get_variable(reading, name) : NULL;
        if (entry && (!entry->value || !spend(reading, strlen(entry->value))))
            return NULL;
        if (entry) {
            g_string_append(out, entry->value);
            text += length + strlen("$()");
        } else {
            g_string_append_c(out, *text);
            text += g_str_has_prefix(text, "$$") ? 2 : 1;
        }
    }
    return arena_strdup(reading->arena, out->str);
}

// The keys of a ConfigMap or a Secret as an array of Entry, or NULL if it is not in the files.
static GPtrArray *entries_of(Reading *reading, const Container *container, bool is_secret,
                             const Node *name) {
    if (!spend(reading, reading->objects->len))
        return NULL;
    const Node *object = kubernetes_find(reading, is_secret ? "Secret" : "ConfigMap",
                                         node_text(name), container->object);
    GPtrArray *entries = object ? arena_array(reading->arena) : NULL;
    const Node *maps[] = {node_get(object, "data"), node_get(object, "stringData")};
    for (size_t m = 0; m < G_N_ELEMENTS(maps); m++)
        for (size_t i = 0; maps[m] && maps[m]->kind == NODE_MAP && i < maps[m]->count; i++) {
            const Node *value = maps[m]->items[i];
            spend(reading, 1 + (is_secret && node_text(value) ? strlen(value->text) / 100 : 0));
            Entry *entry = ARENA_NEW(reading->arena, Entry, 1);
            *entry = (Entry){maps[m]->keys[i]->text, node_text(value) ? node_text(value) : "",
                             value->place, NULL};
            if (is_secret && m == 0) {
                gsize length = 0;
                g_autofree guchar *bytes = g_base64_decode(entry->value, &length);
                entry->value =
                    arena_printf(reading->arena, "%.*s", (int)length, length ? (char *)bytes : "");
            }
            g_ptr_array_add(entries, entry);
        }
    return entries;
}

static void doubt_missing(Reading *reading, bool is_secret, const Node *name) {
    raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, node_text(name),
                "Add it to platform.from, or waive this if it sets no property of the shutdown.",
                "%s %s is not in the files", is_secret ? "Secret" : "ConfigMap",
                node_text(name) ? node_text(name) : "without a name");
}

static void read_env_from(Reading *reading, const Container *container, const Node *source) {
    bool is_secret = node_get(source, "secretRef") != NULL;
    const Node *name = node_at(source, is_secret ? "secretRef" : "configMapRef", "name", NULL);
    const char *prefix = node_text(node_get(source, "prefix"));
    const GPtrArray *entries = entries_of(reading, container, is_secret, name);
    if (!entries && spend(reading, reading->findings->len))
        doubt_missing(reading, is_secret, name);
    for (guint i = 0; entries && i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        g_autofree char *prefixed = g_strconcat(prefix ? prefix : "", entry->name, NULL);
        set_variable(reading, prefixed, entry->value, entry->place);
    }
}

static const Entry *entry_named(const GPtrArray *entries, const char *name) {
    for (guint i = entries ? entries->len : 0; i-- > 0;)
        if (g_strcmp0(((const Entry *)entries->pdata[i])->name, name) == 0)
            return entries->pdata[i];
    return NULL;
}

static void read_value_from(Reading *reading, const Container *container, const char *name,
                            const Node *from) {
    bool is_secret = node_get(from, "secretKeyRef") != NULL;
    const Node *reference = node_get(from, is_secret ? "secretKeyRef" : "configMapKeyRef");
    const GPtrArray *entries =
        entries_of(reading, container, is_secret, node_get(reference, "name"));
    const Entry *entry = entry_named(entries, node_text(node_get(reference, "key")));
    bool optional = g_strcmp0(node_text(node_get(reference, "optional")), "true") == 0;
    if (entry || !entries || !optional)
        set_variable(reading, name, entry ? entry->value : NULL,
                     entry ? entry->place : from->place);
}

static bool read_env(Reading *reading, const Container *container, const Node *variable) {
    const char *name = node_text(node_get(variable, "name"));
    const Node *value = node_given(variable, "value");
    if (!name)
        return fail_at(reading->error, variable->place, "each entry of env needs a name");
    if (!expect_kind(reading, value, NODE_SCALAR, "a variable's value"))
        return false;
    if (node_given(variable, "valueFrom"))
        read_value_from(reading, container, name, node_get(variable, "valueFrom"));
    else
        set_variable(reading, name, value ? expand_references(reading, value->text) : "",
                     (value ? value : variable)->place);
    return true;
}

bool container_read_environment(Reading *reading, const Container *container) {
    const Node *sources = node_given(container->container, "envFrom");
    const Node *variables = node_given(container->container, "env");
    if (!expect_kind(reading, sources, NODE_LIST, "envFrom") ||
        !expect_kind(reading, variables, NODE_LIST, "env"))
        return false;
    for (size_t i = 0; i < list_length(sources); i++)
        read_env_from(reading, container, sources->items[i]);
    for (size_t i = 0; i < list_length(variables); i++)
        if (!read_env(reading, container, variables->items[i]))
            return false;
    return true;
}

// Where the key lands inside the volume; NULL if its items leave it out.
static const char *path_in_volume(const Node *items, const char *key) {
    for (size_t i = 0; i < list_length(items); i++)
        if (g_strcmp0(node_text(node_get(items->items[i], "key")), key) == 0)
            return node_text(node_get(items->items[i], "path"));
    return list_length(items) ? NULL : key;
}

// Without a Dockerfile or workingDir, a mount at .../config is taken to be where Boot looks.
static void guess_directory(Reading *reading, const char *path) {
    Launch *launch = &reading->deployment->launch;
    const char *config = strstr(path, "/config/");
    if (!launch->directory && config && g_str_has_prefix(program_name(path), "application"))
        launch->directory = arena_printf(reading->arena, "%.*s/", (int)(config - path), path);
}

static void mount_source(Reading *reading, const Container *container, const Node *mount,
                         const Node *source) {
    bool is_secret = node_get(source, "secret") != NULL;
    const Node *reference = node_get(source, is_secret ? "secret" : "configMap");
    const Node *name =
        node_get(reference, node_get(reference, "secretName") ? "secretName" : "name");
    const char *target = node_text(node_get(mount, "mountPath"));
    const char *only = node_text(node_get(mount, "subPath"));
    if (!name || !target)
        return;
    const GPtrArray *entries = entries_of(reading, container, is_secret, name);
    if (!entries && g_regex_match_simple("/config/?$|/application[^/]*\\.(ya?ml|properties)$",
                                         target, G_REGEX_RAW, 0))
        doubt_missing(reading, is_secret, name);
    for (guint i = 0; entries && i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        const char *inner = path_in_volume(node_get(reference, "items"), entry->name);
        if (!inner || (only && !g_str_equal(only, inner)))
            continue;
        g_autofree char *path = g_build_filename(target, only ? NULL : inner, NULL);
        MountedFile *file = ARENA_NEW(reading->arena, MountedFile, 1);
        // A block scalar's text starts on the line after its bar.
        Place place = {entry->place.file, entry->place.line + (strchr(entry->value, '\n') != NULL),
                       0};
        *file =
            (MountedFile){arena_keep(reading->arena, g_canonicalize_filename(path, "/"), g_free),
                          entry->value, place};
        g_ptr_array_add(reading->deployment->launch.files, file);
        guess_directory(reading, file->path);
    }
}

void container_read_mounts(Reading *reading, const Container *container) {
    const Node *mounts = node_get(container->container, "volumeMounts");
    const Node *volumes = node_get(container->pod, "volumes");
    const char *directory = node_text(node_get(container->container, "workingDir"));
    if (directory)
        reading->deployment->launch.directory = directory;
    for (size_t m = 0; m < list_length(mounts) && spend(reading, list_length(volumes)); m++)
        for (size_t v = 0; v < list_length(volumes); v++) {
            const Node *volume = volumes->items[v];
            if (g_strcmp0(node_text(node_get(volume, "name")),
                          node_text(node_get(mounts->items[m], "name"))) != 0)
                continue;
            const Node *projected = node_at(volume, "projected", "sources", NULL);
            mount_source(reading, container, mounts->items[m], volume);
            for (size_t p = 0; p < list_length(projected); p++)
                mount_source(reading, container, mounts->items[m], projected->items[p]);
        }
}
