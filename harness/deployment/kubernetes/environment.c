#include "harness/deployment/kubernetes/environment.h"

#include <string.h>

// The kubelet knows nothing of the image's variables.
static const Entry *declared(Reading *reading, const char *name) {
    const Entry *entry = get_variable(reading, name);
    const GPtrArray *environment = reading->deployment->launch.environment;
    for (guint i = 0; entry && i < reading->image_variables && spend(reading, 1); i++)
        entry = environment->pdata[i] == entry ? NULL : entry;
    return entry;
}

const char *expand_references(Reading *reading, const char *text) {
    g_autoptr(GString) out = g_string_new(NULL);
    while (*text) {
        size_t length = g_str_has_prefix(text, "$(") ? strcspn(text + 2, "$)") : 0;
        g_autofree char *name =
            length && text[2 + length] == ')' ? g_strndup(text + 2, length) : NULL;
        const Entry *entry = name ? declared(reading, name) : NULL;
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

static void add_hidden(Arena *arena, GPtrArray *entries, const Node *key) {
    if (!node_text(key))
        return;
    Entry *entry = ARENA_NEW(arena, Entry, 1);
    *entry = (Entry){key->text, NULL, key->place, NULL};
    g_ptr_array_add(entries, entry);
}

// An operator makes the Secret of an object that lists its keys, if not their values.
static GPtrArray *keys_of_made_secret(Reading *reading, const Container *container,
                                      const char *name) {
    for (guint i = 0; name && i < reading->objects->len; i++) {
        const Node *object = reading->objects->pdata[i];
        const Node *spec = node_get(object, "spec");
        const Node *target = node_at(spec, "target", "name", NULL);
        const Node *sealed = node_get(spec, "encryptedData");
        const Node *fetched = node_get(spec, "data");
        if ((!sealed && !fetched) || node_get(spec, "dataFrom") ||
            node_at(spec, "target", "template", "data", NULL) ||
            g_strcmp0(node_text(target ? target : node_at(object, "metadata", "name", NULL)),
                      name) != 0 ||
            !share_namespace(object, container->object))
            continue;
        GPtrArray *entries = arena_array(reading->arena);
        for (size_t k = 0; sealed && sealed->kind == NODE_MAP && k < sealed->count; k++)
            add_hidden(reading->arena, entries, sealed->keys[k]);
        for (size_t k = 0; k < list_length(fetched); k++)
            add_hidden(reading->arena, entries, node_get(fetched->items[k], "secretKey"));
        return spend(reading, entries->len) && entries->len > 0 ? entries : NULL;
    }
    return NULL;
}

// The keys of a ConfigMap or a Secret as an array of Entry, or NULL if it is not in the files.
static GPtrArray *entries_of(Reading *reading, const Container *container, bool is_secret,
                             const Node *name) {
    if (!spend(reading, reading->objects->len))
        return NULL;
    const Node *object = kubernetes_find(reading, is_secret ? "Secret" : "ConfigMap",
                                         node_text(name), container->object);
    if (!object && is_secret)
        return keys_of_made_secret(reading, container, node_text(name));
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
    finding_set_fix(
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, node_text(name),
                    name ? name->place : NOWHERE, "%s %s is not in the files",
                    is_secret ? "Secret" : "ConfigMap",
                    node_text(name) ? node_text(name) : "without a name"),
        "Add it to platform.from, or waive this if it sets no property of the shutdown.");
}

static bool is_named_for_credentials(const char *secret) {
    return secret &&
           g_regex_match_simple("(^|[-.])(tokens?|credentials?|creds|passwords?|api-?keys?|"
                                "certs?|certificates?|tls|keystore|truststore)$",
                                secret, G_REGEX_RAW, 0);
}

static void read_env_from(Reading *reading, const Container *container, const Node *source) {
    bool is_secret = node_get(source, "secretRef") != NULL;
    const Node *name = node_at(source, is_secret ? "secretRef" : "configMapRef", "name", NULL);
    const char *prefix = node_text(node_get(source, "prefix"));
    const GPtrArray *entries = entries_of(reading, container, is_secret, name);
    if (!entries && !(is_secret && is_named_for_credentials(node_text(name))) &&
        spend(reading, reading->findings->len))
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
        Place place = entry->place;
        // A block scalar's text starts on the line after its bar.
        place.line += place.line && entry->value && strchr(entry->value, '\n');
        if (entry->value)
            mount_file(reading, path, entry->value, (Place){place.file, place.line, 0});
        else if (g_str_has_prefix(inner, "application"))
            doubt_missing(reading, is_secret, name);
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
