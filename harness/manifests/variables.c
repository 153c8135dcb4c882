#include "harness/manifests/variables.h"

#include <string.h>

#include "harness/support/file.h"

enum { MAX_DEFAULT_DEPTH = 20 };

static const char *expand_nested(Variables *variables, const char *text, GString *out, int depth);

static void expand_all(Variables *variables, const char *text, GString *out, int depth) {
    while (*text) {
        if (*text == '$' && text[1] != '$') {
            text = expand_nested(variables, text, out, depth);
            continue;
        }
        g_string_append_c(out, *text);
        text += *text == '$' ? 2 : 1;
    }
}

static void append_value(Variables *variables, const Entry *entry, GString *out) {
    if (!entry) {
        variables->unset = true;
    } else if (!entry->value || !spend(variables->reading, 0) ||
               !spend(variables->reading, strlen(entry->value))) {
        variables->hidden = true;
    } else {
        variables->used = entry;
        g_string_append(out, entry->value);
    }
}

static const char *closing_brace(const char *text) {
    for (int depth = 0; *text && (depth > 0 || *text != '}'); text++)
        depth += (*text == '{') - (*text == '}');
    return text;
}

static const char *expand_nested(Variables *variables, const char *text, GString *out, int depth) {
    bool braced = text[1] == '{';
    const char *name = text + 1 + braced;
    const char *end = name;
    while (g_ascii_isalnum(*end) || *end == '_')
        end++;
    if (end == name) {
        g_string_append_c(out, '$');
        return text + 1;
    }
    g_autofree char *key = g_strndup(name, end - name);
    const Entry *entry = g_hash_table_lookup(variables->known, key);
    if (!braced) {
        append_value(variables, entry, out);
        return end;
    }
    const char *close = closing_brace(end);
    bool is_set = entry && (*end != ':' || !entry->value || *entry->value);
    const char *sign = end + (*end == ':');
    bool takes_other = *sign == '+' ? is_set : (*sign == '-' || *sign == '=') && !is_set;
    if (takes_other && depth < MAX_DEFAULT_DEPTH) {
        g_autofree char *other = g_strndup(sign + 1, close - sign - 1);
        expand_all(variables, other, out, depth + 1);
    } else if (takes_other || !strchr("}-=?+", *sign)) {
        variables->hidden = true;
    } else if (*sign != '+') {
        append_value(variables, entry, out);
    }
    return close + (*close != '\0');
}

const char *expand_reference(Variables *variables, const char *text, GString *out) {
    return expand_nested(variables, text, out, 0);
}

const char *expand_text(Arena *arena, Variables *variables, const char *text) {
    GString *out = g_string_new(NULL);
    expand_all(variables, text, out, 0);
    return arena_keep(arena, g_string_free(out, false), g_free);
}

char **lines_of(const char *text) {
    static const char mark[] = "\ufeff";
    char **lines = g_strsplit(text + (g_str_has_prefix(text, mark) ? strlen(mark) : 0), "\n", -1);
    for (char **line = lines; *line; line++)
        g_strchomp(*line);
    return lines;
}

char **lines_read(const char *path, Diagnostic **error) {
    enum { MAX_LINE_FILE_BYTES = 1 << 20 };
    size_t length = 0;
    g_autofree char *text = file_read(path, MAX_LINE_FILE_BYTES, &length, error);
    if (text && strlen(text) < length) {
        fail_at(error, IN_FILE(path), "holds NUL bytes; save it as UTF-8");
        return NULL;
    }
    return text ? lines_of(text) : NULL;
}

static char *bare_value(char *value) {
    char *close = *value == '"' || *value == '\'' ? strrchr(value + 1, *value) : NULL;
    char *end = close ? close : strstr(value, " #");
    if (end)
        *end = '\0';
    return close ? value + 1 : g_strchomp(value);
}

bool env_file_read(Arena *arena, const char *path, GPtrArray *entries, Diagnostic **error) {
    g_auto(GStrv) lines = lines_read(path, error);
    const char *file = arena_strdup(arena, path);
    for (int i = 0; lines && lines[i]; i++) {
        char *name = g_strchug(lines[i]);
        char *equals = strchr(name, '=');
        if (!equals || *name == '#' || *name == ';')
            continue;
        *equals = '\0';
        name += g_str_has_prefix(name, "export ") ? strlen("export ") : 0;
        Entry *entry = ARENA_NEW(arena, Entry, 1);
        *entry = (Entry){.name = arena_strdup(arena, g_strstrip(name)),
                         .value = arena_strdup(arena, bare_value(g_strchug(equals + 1))),
                         .place = {.file = file, .line = i + 1}};
        g_ptr_array_add(entries, entry);
    }
    return lines != NULL;
}

bool set_variables_from_file(Reading *reading, const char *path, const char *as_written) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        qualify(reading, "The environment file %s was not found, and may set properties.",
                as_written);
    else if (!env_file_read(reading->arena, path, entries, reading->error))
        return false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        set_variable(reading, entry->name, entry->value, entry->place);
    }
    return true;
}
