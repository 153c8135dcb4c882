// YAML and JSON, flattened into dotted names.
#include <jansson.h>
#include <string.h>

#include "harness/application/config/formats.h"
#include "harness/support/document/document.h"

bool fail_too_many_properties(Diagnostic **error, Place place) {
    return fail_at(error, place,
                   "past the limit of %d documents, %d properties in one, or %d bytes in a name; "
                   "point spring.config at the files that set the shutdown",
                   MAX_DOCUMENTS, MAX_PROPERTIES, MAX_NAME_BYTES);
}

// Boot's YAML is 1.1, where 010 is 8, 1_000 is 1000, 1:30 is 90 and "on" is true.
static const char *typed_scalar(Arena *arena, const char *text) {
    static const char *const truths[] = {"yes", "Yes", "YES", "on", "On", "ON", NULL};
    static const char *const falsehoods[] = {"no", "No", "NO", "off", "Off", "OFF", NULL};
    if (g_strv_contains(truths, text) || g_strv_contains(falsehoods, text))
        return g_strv_contains(truths, text) ? "true" : "false";
    enum { LONGEST_NUMBER = 18 };
    if (!g_ascii_isdigit(*text) || (*text != '0' && !strpbrk(text, "_:")) ||
        strlen(text) > LONGEST_NUMBER ||
        !g_regex_match_simple("^(0[0-7_]+|0x[0-9a-fA-F_]+|[1-9][0-9_]*(:[0-5]?[0-9])*)$", text,
                              G_REGEX_RAW, 0))
        return text;
    g_autoptr(GString) digits = g_string_new(text);
    g_string_replace(digits, "_", "", 0);
    char *rest = NULL;
    guint64 number = g_ascii_strtoull(digits->str, &rest, 0);
    while (*rest == ':')
        number = number * 60 + g_ascii_strtoull(rest + 1, &rest, 10);
    return arena_printf(arena, "%" G_GUINT64_FORMAT, number);
}

typedef struct {
    Arena *arena;
    Source *source;
    GString *name;
    Place start; // with via: the place of every entry
    const char *via;
} Flattening;

static void put_leaf(const Flattening *flattening, const Node *leaf) {
    if (leaf->kind == NODE_NULL && flattening->source->kind == SOURCE_SCENARIO) {
        source_unset(flattening->source, flattening->name->str);
        return;
    }
    Entry entry = {arena_strdup(flattening->arena, flattening->name->str), "", leaf->place, NULL};
    if (leaf->kind == NODE_SCALAR)
        entry.value = leaf->quoted ? leaf->text : typed_scalar(flattening->arena, leaf->text);
    if (flattening->via) {
        entry.place = flattening->start;
        entry.via = flattening->via;
    }
    if (leaf->kind != NODE_NULL || !flattening->via)
        source_put(flattening->arena, flattening->source, entry);
}

static bool flatten(const Flattening *flattening, const Node *node, Diagnostic **error) {
    GString *name = flattening->name;
    size_t length = name->len;
    if (length > MAX_NAME_BYTES || flattening->source->entries->len > MAX_PROPERTIES)
        return fail_too_many_properties(error, node->place);
    if (node->kind != NODE_MAP && node->count == 0 && length > 0)
        put_leaf(flattening, node);
    for (size_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_LIST)
            g_string_append_printf(name, "[%zu]", i);
        else
            g_string_append_printf(name, "%s%s", length && *node->keys[i]->text != '[' ? "." : "",
                                   node->keys[i]->text);
        if (!flatten(flattening, node->items[i], error))
            return false;
        g_string_truncate(name, length);
    }
    return true;
}

bool source_put_tree(Arena *arena, Source *source, const Node *map, Diagnostic **error) {
    g_autoptr(GString) name = g_string_new(NULL);
    return !map ||
           flatten(&(Flattening){.arena = arena, .source = source, .name = name}, map, error);
}

// Sources are YAML only once the build has filtered them: Maven replaces @tokens@, and Gradle takes
// the backslash off \${placeholders}. Blank lines in front put the text at its line.
static GString *as_after_the_build(const char *text, size_t length, int first_line) {
    GString *yaml = g_string_new_len(text, (gssize)length);
    if (memchr(text, '\0', length))
        return yaml;
    g_autoptr(GRegex) unfiltered = g_regex_new(
        "\\\\(?=\\$\\{)|(?<=[:-] )( *)(@[\\w.-]++@(?:[^#'\"\\s]| ++(?=[^#'\"\\s]))*+)(?=\\s|\\z)",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int copied = 0;
    g_string_truncate(yaml, 0);
    for (int line = 1; line < first_line; line++)
        g_string_append_c(yaml, '\n');
    for (g_regex_match(unfiltered, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        int start = 0;
        int end = 0;
        g_match_info_fetch_pos(match, 0, &start, &end);
        g_string_append_len(yaml, text + copied, start - copied);
        if (text[start] != '\\') {
            g_autofree char *token = g_match_info_fetch(match, 2);
            g_string_append_printf(yaml, "'%s'", token);
        }
        copied = end;
    }
    return g_string_append(yaml, text + copied);
}

bool yaml_properties_parse(Arena *arena, const char *text, size_t length, Place start,
                           GPtrArray *documents, Diagnostic **error) {
    g_autoptr(GString) yaml = as_after_the_build(text, length, start.line);
    const Node *trees =
        documents_parse(arena, start.file, yaml->str, yaml->len, REPEATED_KEY_FAILS, error);
    if (trees && trees->count > MAX_DOCUMENTS)
        return fail_too_many_properties(error, start);
    for (size_t i = 0; trees && i < trees->count; i++) {
        Source *document = source_new(arena, SOURCE_PLAIN);
        g_ptr_array_add(documents, document);
        if (!source_put_tree(arena, document, trees->items[i], error))
            return false;
    }
    return trees != NULL;
}

Source *json_properties_parse(Arena *arena, const Entry *holder, Diagnostic **error) {
    // Jansson decides what is JSON, and its own output is sure to be read back as YAML.
    json_error_t problem;
    json_auto_t *json = json_loads(holder->value, 0, &problem);
    if (!json_is_object(json)) {
        fail_at(error, holder->place, "%s is not a JSON object: it goes wrong at byte %d",
                holder->name, problem.position);
        return NULL;
    }
    g_autofree char *text = json_dumps(json, 0);
    g_autoptr(GString) name = g_string_new(NULL);
    Flattening flattening = {arena, source_new(arena, SOURCE_PLAIN), name, holder->place,
                             "SPRING_APPLICATION_JSON"};
    const Node *trees =
        documents_parse(arena, holder->place.file, text, strlen(text), REPEATED_KEY_FAILS, error);
    return trees && flatten(&flattening, trees->items[0], error) ? flattening.source : NULL;
}
