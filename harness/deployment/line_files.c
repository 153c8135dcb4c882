#include "harness/deployment/line_files.h"

#include <string.h>

#include "harness/support/file.h"

static char **lines_of(const char *text) {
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
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, as_written, NULL,
                    "the environment file %s was not found", as_written);
    else if (!env_file_read(reading->arena, path, entries, reading->error))
        return false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        set_variable(reading, entry->name, entry->value, entry->place);
    }
    return true;
}
