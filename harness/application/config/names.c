#include "harness/application/config/names.h"

#include <glib.h>
#include <string.h>

char *name_uniform(const char *name, char separator) {
    GString *uniform = g_string_new(NULL);
    bool element_ended = false;
    bool in_brackets = false;
    for (const char *at = name; *at; at++) {
        if ((*at == separator && !in_brackets) || *at == '[' || *at == ']') {
            element_ended = uniform->len > 0;
            in_brackets = *at == '[';
        } else if (in_brackets || g_ascii_isalnum(*at)) {
            if (element_ended)
                g_string_append_c(uniform, '.');
            g_string_append_c(uniform, in_brackets ? *at : g_ascii_tolower(*at));
            element_ended = false;
        }
    }
    return g_string_free(uniform, false);
}

bool name_is_canonical(const char *name) {
    return name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-.[]")] == '\0' &&
           g_ascii_isalnum(*name) && !g_str_has_suffix(name, ".") && !strstr(name, "..") &&
           !strstr(name, ".-");
}

char *name_as_variable(const char *name) {
    return g_strdelimit(g_ascii_strup(name, -1), ".-", '_');
}
