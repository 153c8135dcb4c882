#include "harness/deployment/systemd/unit_file.h"

#include <string.h>

static bool is_comment(const char *line) { return *line == '#' || *line == ';'; }

// Joins the lines that backslashes continue, and leaves *index at the last of them.
static char *take_line(char **lines, int *index) {
    GString *text = g_string_new(lines[*index]);
    while (text->len > 0 && text->str[text->len - 1] == '\\') {
        text->str[text->len - 1] = ' ';
        while (lines[*index + 1] && is_comment(g_strchug(lines[*index + 1])))
            ++*index;
        if (lines[*index + 1])
            g_string_append(text, lines[++*index]);
    }
    return g_strchomp(g_string_free(text, false));
}

bool unit_parse(Arena *arena, char **lines, const char *path, GPtrArray *settings,
                Diagnostic **error) {
    bool in_service = false;
    for (int i = 0; lines[i]; i++) {
        if (is_comment(g_strchug(lines[i])))
            continue;
        Place place = {.file = path, .line = i + 1};
        g_autofree char *line = take_line(lines, &i);
        char *equals = strchr(line, '=');
        if (*line == '[' && !g_str_has_suffix(line, "]"))
            return fail_at(error, place, "a section's name must end the line, with ]");
        if (*line == '[') {
            in_service = g_str_equal(line, "[Service]");
        } else if (equals && in_service) {
            *equals = '\0';
            Entry *setting = ARENA_NEW(arena, Entry, 1);
            *setting = (Entry){arena_strdup(arena, g_strchomp(line)),
                               arena_strdup(arena, g_strchug(equals + 1)), place, NULL};
            g_ptr_array_add(settings, setting);
        }
    }
    return true;
}
