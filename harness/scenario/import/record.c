#include "harness/scenario/import/record.h"

#include <string.h>

#include "harness/scenario/import/seen_record.h"
#include "harness/support/document/document.h"
#include "harness/support/file.h"
#include "harness/support/times.h"

enum { FINGERPRINT_DIGITS = 8 };

#define SEPARATOR " |"

const char *fingerprint(Arena *arena, const char *text) {
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
    return arena_printf(arena, "%.*s", FINGERPRINT_DIGITS, sum);
}

static const char *plain_scalar(const Draft *draft, bool is_path, const Node *scalar) {
    Arena *arena = draft->arena;
    GsDuration duration;
    if (is_path && draft->project) {
        g_autofree char *path = path_beside(scalar->place.file, scalar->text);
        return relative_path(arena, draft->project->tree->folder, absolute_path(arena, path));
    }
    if (duration_parse(scalar->text, NOWHERE, &duration, NULL))
        return arena_printf(arena, "%" G_GINT64_FORMAT "ms", duration);
    g_autofree char *lower = g_ascii_strdown(scalar->text, -1);
    return g_strv_contains(WORDS("true", "false"), lower) ? arena_strdup(arena, lower)
                                                          : scalar->text;
}

static int by_text(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// A list of one is the same as its item, and a map has no order.
static const char *plain_value(const Draft *draft, bool is_path, const Node *value) {
    Arena *arena = draft->arena;
    if (node_text(value))
        return plain_scalar(draft, is_path, value);
    GPtrArray *parts = list_new(arena);
    for (size_t i = 0; i < value->count; i++) {
        const char *part = plain_value(draft, is_path, value->items[i]);
        if (value->kind == NODE_MAP)
            part = arena_printf(arena, "{%s: %s}", value->keys[i]->text, part);
        g_ptr_array_add(parts, (void *)part);
    }
    if (value->kind == NODE_MAP)
        g_ptr_array_sort(parts, by_text);
    return arena_keep(arena, g_strjoinv("\n", (char **)list_ended(arena, parts)), g_free);
}

const Datum *print_of(const Draft *draft, const char *key, const Node *value) {
    Arena *arena = draft->arena;
    if (!value || value->kind == NODE_NULL || g_strcmp0(node_text(value), "unknown") == 0)
        return NULL;
    if (value->kind != NODE_MAP) {
        const bool is_path =
            g_strv_contains(WORDS("config", "class-path", "from", "platform.from"), key);
        return datum_text(arena, fingerprint(arena, plain_value(draft, is_path, value)));
    }
    Datum *prints = datum_map(arena);
    for (size_t i = 0; i < value->count; i++)
        datum_put(prints, value->keys[i]->text,
                  print_of(draft, value->keys[i]->text, value->items[i]));
    return prints;
}

const Datum *print_of_text(const Draft *draft, const char *text) {
    return print_of(draft, "", node_new(draft->arena, NODE_SCALAR, text, NOWHERE));
}

bool same_print(const Datum *left, const Datum *right) {
    if (!left || !right || left->kind != right->kind)
        return left == right;
    if (left->kind != DATUM_MAP)
        return strcmp(left->text, right->text) == 0;
    EACH(const char, name, left->names) {
        if (!same_print(left->items->pdata[name_index], datum_get(right, name)))
            return false;
    }
    return left->items->len == right->items->len;
}

const Node *item_values(const Draft *draft, const Item *item) {
    Datum *values = datum_map(draft->arena);
    EACH(const Key, key, item->keys) { datum_put(values, key->name, key->value); }
    return node_of(draft->arena, values, draft->path);
}

const Node *config_values(const Draft *draft) {
    Datum *values = datum_map(draft->arena);
    if (draft->config->len > 0)
        datum_put(values, "config", paths_datum(draft, draft->config));
    return node_of(draft->arena, values, draft->path);
}

// Without the preStop with which the draft was loaded.
const Node *platform_values(const Draft *draft) {
    const Node *platform = node_get(draft->settings->tree, "platform");
    g_auto(NodeBuilder) values = node_builder_new();
    for (size_t i = 0; i < platform->count; i++)
        if (strcmp(platform->keys[i]->text, "pre-stop") != 0)
            node_builder_put(&values, platform->keys[i], platform->items[i]);
    return node_builder_finish(&values, draft->arena, NODE_MAP, platform->place);
}

const Node *variant_values(const Draft *draft) {
    const char *block = variants_block(draft);
    const Node *documents = documents_parse(draft->arena, draft->path, block, strlen(block),
                                            REPEATED_KEY_REPLACES, NULL);
    return documents && documents->count > 0 ? node_get(documents->items[0], "variants") : NULL;
}

const Datum *boot_print(const Draft *draft) {
    Arena *arena = draft->arena;
    const char *release = draft->built_with.text;
    if (!release)
        return NULL;
    g_auto(GStrv) parts = g_strsplit(release, ".", 3);
    const char *line =
        parts[0] && parts[1] ? arena_printf(arena, "%s.%s", parts[0], parts[1]) : release;
    Datum *print =
        datum_put(datum_map(arena), "release", datum_text(arena, fingerprint(arena, release)));
    return datum_put(print, "line", datum_text(arena, fingerprint(arena, line)));
}

const Datum *notes_print(const Draft *draft, bool on_settings) {
    Datum *print = datum_map(draft->arena);
    EACH(const Note, note, draft->inventory->notes) {
        if (g_ptr_array_find(draft->setting_notes, note, NULL) == on_settings)
            datum_put(print, fingerprint(draft->arena, note->message), datum_map(draft->arena));
    }
    return print;
}

const char *entry_name(Arena *arena, const char *noun, const char *name) {
    return arena_printf(arena, "%s %s", noun, name);
}

static void record_items(const Draft *draft, Datum *record, const char *noun,
                         const GPtrArray *items) {
    EACH(const Item, item, items) {
        if (!item->left_out)
            datum_put(record, entry_name(draft->arena, noun, item->name),
                      print_of(draft, "", item_values(draft, item)));
    }
}

const Datum *assumed_print(const Draft *draft) {
    Datum *print = draft->assumed->len > 0 ? datum_map(draft->arena) : NULL;
    EACH(const Entry, entry, draft->assumed) {
        datum_put(print, entry->name, print_of_text(draft, entry->value));
    }
    return print;
}

void record_inventory(const Draft *draft, Datum *record) {
    const Inventory *inventory = draft->inventory;
    datum_put(record, RECORD_SPRING, print_of(draft, "", item_values(draft, inventory->settings)));
    record_items(draft, record, "bean", inventory->beans);
    record_items(draft, record, "task", inventory->tasks);
    datum_put(record, RECORD_NOTES, notes_print(draft, false));
}

const Datum *record_of(const Draft *draft) {
    Datum *record = datum_put(datum_map(draft->arena), RECORD_BOOT, boot_print(draft));
    datum_put(record, RECORD_CONFIG, print_of(draft, "", config_values(draft)));
    if (draft->platform_found)
        datum_put(record, RECORD_PLATFORM, print_of(draft, "", platform_values(draft)));
    const Node *variants = draft->platform_found ? variant_values(draft) : NULL;
    for (size_t i = 0; variants && i < variants->count; i++)
        datum_put(record, entry_name(draft->arena, "variant", variants->keys[i]->text),
                  print_of(draft, "", variants->items[i]));
    datum_put(record, RECORD_PROPERTIES, assumed_print(draft));
    if (draft->seen_properties)
        record_properties_seen(draft, draft->settings, draft->seen_properties, record);
    record_inventory(draft, record);
    datum_put(record, RECORD_SETTING_NOTES, notes_print(draft, true));
    return draft->as_read ? record_split(draft, record) : record;
}

// From "lock/name=1a2b3c4d", or a path alone for a map without entries.
static void read_print(Arena *arena, Datum *map, char *word) {
    const size_t length = strcspn(word, "/=");
    const char after = word[length];
    word[length] = '\0';
    Datum *inner = (Datum *)datum_get(map, word);
    if (!inner || inner->kind != DATUM_MAP)
        inner = after == '=' ? datum_text(arena, word + length + 1) : datum_map(arena);
    datum_put(map, word, inner);
    if (after == '/')
        read_print(arena, inner, word + length + 1);
}

const Datum *record_in(Arena *arena, const Node *tree) {
    const Node *lines = node_given(node_get(tree, "sources"), "read");
    Datum *record = lines ? datum_map(arena) : NULL;
    for (size_t i = 0; lines && i < lines->count; i++) {
        char *name = arena_strdup(arena, lines->items[i]->text);
        char *words = g_strrstr(name, SEPARATOR);
        Datum *print = datum_map(arena);
        datum_put(record, name, print);
        if (!words)
            continue;
        *words = '\0';
        char *rest = NULL;
        for (char *word = strtok_r(words + strlen(SEPARATOR), " ", &rest); word;
             word = strtok_r(NULL, " ", &rest))
            read_print(arena, print, word);
    }
    return record;
}

static void append_prints(GString *line, const char *prefix, const Datum *map) {
    EACH(const Datum, print, map->items) {
        g_autofree char *path = g_strconcat(prefix, map->names->pdata[print_index], NULL);
        g_autofree char *inner = g_strconcat(path, "/", NULL);
        if (print->kind != DATUM_MAP)
            g_string_append_printf(line, " %s=%s", path, print->text);
        else if (print->items->len == 0)
            g_string_append_printf(line, " %s", path);
        else
            append_prints(line, inner, print);
    }
}

const char *record_block(Arena *arena, const Datum *record) {
    g_autoptr(GString) block = g_string_new(NULL);
    EACH(const Datum, print, record->items) {
        const char *name = record->names->pdata[print_index];
        const bool is_item = strstr(name, "task ") || strstr(name, "bean ");
        g_autoptr(GString) line = g_string_new(name);
        append_prints(g_string_append(line, SEPARATOR), "", print);
        if (print->items->len > 0 || is_item)
            g_string_append_printf(block, "- %s\n", yaml_text(arena, line->str));
    }
    return block->len > 0 ? arena_strdup(arena, block->str) : "- \"" RECORD_NOTES SEPARATOR "\"\n";
}
