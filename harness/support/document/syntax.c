#include "harness/support/document/syntax.h"

#include <jansson.h>
#include <string.h>

// jansson bounds nothing, and its tree can be eighty times the text.
enum { LONGEST_JSON = 4 << 20 };

Place place_of_mark(const char *file, yaml_mark_t mark) {
    return (Place){file, (int)mark.line + 1, (int)mark.column + 1};
}

static Place place_of_byte(const char *file, const char *text, size_t offset) {
    Place place = {file, 1, 1};
    for (size_t i = 0; i < offset; i++) {
        place.line += text[i] == '\n';
        place.column = text[i] == '\n' ? 1 : place.column + 1;
    }
    return place;
}

bool fail_syntax(const yaml_parser_t *yaml, const char *file, const char *text, size_t length,
                 Diagnostic **error) {
    // libyaml decodes ahead of its scanner, so for bad bytes it knows only an offset.
    if (yaml->error == YAML_READER_ERROR)
        return fail_at(error, place_of_byte(file, text, MIN(yaml->problem_offset, length)),
                       "not a text file in UTF-8: %s", yaml->problem);
    g_autoptr(GString) cause = g_string_new(yaml->problem);
    if (yaml->context)
        g_string_append_printf(cause, " %s from line %zu", yaml->context,
                               yaml->context_mark.line + 1);
    if (strstr(cause->str, "cannot start any token"))
        g_string_append(
            cause, "; indent with spaces, not tabs, and quote text that starts with @, ` or %");
    const char *pasted = g_strstr_len(text, (gssize)length, "\u00a0");
    if (pasted)
        g_string_append_printf(cause, "; line %d has a no-break space, which is no space to YAML",
                               place_of_byte(file, text, pasted - text).line);
    return fail_at(error, place_of_mark(file, yaml->problem_mark), "invalid YAML: %s", cause->str);
}

static gboolean append_joined(const GMatchInfo *pair, GString *result, G_GNUC_UNUSED void *data) {
    g_autofree char *high = g_match_info_fetch(pair, 1);
    g_autofree char *low = g_match_info_fetch(pair, 2);
    gunichar2 halves[] = {(gunichar2)g_ascii_strtoull(high, NULL, 16),
                          (gunichar2)g_ascii_strtoull(low, NULL, 16)};
    g_autofree gunichar *whole = g_utf16_to_ucs4(halves, 2, NULL, NULL, NULL);
    g_string_append_printf(result, "\\U%08X", *whole);
    return FALSE;
}

char *join_json_surrogates(const char *text, size_t length) {
    if (!g_strstr_len(text, (gssize)length, "\\ud") && !g_strstr_len(text, (gssize)length, "\\uD"))
        return NULL;
    // In JSON every backslash starts an escape. In YAML it depends on the quotes around it.
    json_auto_t *json = length <= LONGEST_JSON ? json_loadb(text, length, 0, NULL) : NULL;
    if (!json)
        return NULL;
    g_autoptr(GRegex) pair = g_regex_new("\\\\\\\\(*SKIP)(*FAIL)|\\\\u(d[89ab]..)\\\\u(d[c-f]..)",
                                         G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(pair, text, (gssize)length, 0, 0, append_joined, NULL, NULL);
}
