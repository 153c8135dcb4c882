#include "harness/deployment/common/variables.h"

#include <string.h>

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
