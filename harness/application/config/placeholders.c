// ${name} and ${name:default}, which nest in either part.
#include <string.h>

#include "harness/application/config/source.h"

enum { MAX_DEPTH = 100, MAX_WORK = 8 << 20, WORK_PER_LOOKUP = 256 };

typedef struct {
    const Config *config;
    const Entry *open[MAX_DEPTH]; // the entries being expanded; NULL for a name or a default
    int depth;
    size_t work;        // in bytes read, so that a doubling chain ends early
    bool keeps_unknown; // as written, in place of failing
    Diagnostic **error;
} Expansion;

typedef struct {
    const char *start;
    const char *end;
} Span;

static bool expand(Expansion *expansion, Span text, const Entry *entry, Place place, GString *out);

static Span span_of(const char *text) { return (Span){text, text + strlen(text)}; }

// The first of that character outside any braces, or the span's end.
static const char *find_outside_braces(Span text, char wanted) {
    int depth = 0;
    const char *at = text.start;
    for (; at < text.end && (depth > 0 || *at != wanted); at++)
        depth += (*at == '{') - (*at == '}');
    return at;
}

static bool expand_entry(Expansion *expansion, const Entry *entry, GString *out) {
    if (!entry->value && expansion->keeps_unknown) {
        g_string_append_printf(out, "${%s}", entry->name);
        return true;
    }
    if (!entry->value)
        return fail_at(expansion->error, entry->place,
                       "these files do not hold the value of %s; state it under spring.properties",
                       entry->name);
    for (int i = 0; i < expansion->depth; i++)
        if (expansion->open[i] == entry)
            return fail_at(expansion->error, entry->place,
                           "the placeholders in %s lead back to it in a cycle", entry->name);
    return expand(expansion, span_of(entry->value), entry, entry->place, out);
}

// Boot draws random.int(MAX) and random.int[MIN,MAX] anew at each start, and likewise long. The
// middle of the range stands for them.
static bool append_random(const char *name, GString *out) {
    g_autoptr(GRegex) range = g_regex_new(
        "^random\\.(?:int|long)[^\\w\\s](?:\\s*(\\d{1,18})\\s*,)?\\s*(\\d{1,18})\\s*[^\\w\\s]$",
        G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(range, name, 0, &match))
        return false;
    g_autofree char *low = g_match_info_fetch(match, 1);
    g_autofree char *high = g_match_info_fetch(match, 2);
    g_string_append_printf(out, "%" G_GINT64_FORMAT,
                           (g_ascii_strtoll(low, NULL, 10) + g_ascii_strtoll(high, NULL, 10)) / 2);
    return true;
}

static bool expand_placeholder(Expansion *expansion, Span inside, Place place, GString *out) {
    const char *colon = find_outside_braces(inside, ':');
    g_autoptr(GString) name = g_string_new(NULL);
    if (!expand(expansion, (Span){inside.start, colon}, NULL, place, name))
        return false;
    expansion->work += (size_t)WORK_PER_LOOKUP + name->len * expansion->config->sources->len;
    const Entry *entry = config_find(expansion->config, name->str);
    if (entry)
        return expand_entry(expansion, entry, out);
    if (g_str_has_prefix(name->str, "random.") && append_random(name->str, out))
        return true;
    if (colon < inside.end)
        return expand(expansion, (Span){colon + 1, inside.end}, NULL, place, out);
    // The name as written: what a nested placeholder resolved to may be a secret.
    int length = (int)strcspn(inside.start, ":}");
    g_string_append_printf(out, "${%.*s}", length, inside.start);
    return expansion->keeps_unknown ||
           fail_at(expansion->error, place,
                   "the placeholder ${%.*s} has no value and no default; the host's environment is "
                   "not read, so state it under spring.properties",
                   length, inside.start);
}

static bool expand_parts(Expansion *expansion, Span text, Place place, GString *out) {
    for (const char *at = text.start; at < text.end;) {
        const char *close = text.end;
        if (at + 1 < text.end && at[0] == '$' && at[1] == '{') {
            close = find_outside_braces((Span){at + 2, text.end}, '}');
            expansion->work += close - at;
        }
        if (++expansion->work > MAX_WORK)
            return fail_at(expansion->error, place,
                           "placeholders expand past the limit of %d MiB; write the value out",
                           MAX_WORK >> 20);
        if (close == text.end) {
            g_string_append_c(out, *at++);
            continue;
        }
        if (!expand_placeholder(expansion, (Span){at + 2, close}, place, out))
            return false;
        at = close + 1;
    }
    return true;
}

static bool expand(Expansion *expansion, Span text, const Entry *entry, Place place, GString *out) {
    if (expansion->depth == MAX_DEPTH)
        return fail_at(expansion->error, place,
                       "placeholders nest past the limit of %d; write the value out", MAX_DEPTH);
    expansion->open[expansion->depth++] = entry;
    bool expanded = expand_parts(expansion, text, place, out);
    expansion->depth--;
    return expanded;
}

static const char *value_of(const Config *config, const Entry *entry, bool keeps_unknown,
                            Diagnostic **error) {
    Expansion expansion = {.config = config, .keeps_unknown = keeps_unknown, .error = error};
    g_autoptr(GString) out = g_string_new(NULL);
    return expand_entry(&expansion, entry, out) ? arena_strdup(config->arena, out->str) : NULL;
}

const char *config_value(const Config *config, const Entry *entry, Diagnostic **error) {
    return value_of(config, entry, false, error);
}

const char *config_value_so_far(const Config *config, const Entry *entry, Diagnostic **error) {
    return value_of(config, entry, true, error);
}

const char *config_resolve(const Config *config, const char *text, Place place,
                           Diagnostic **error) {
    return config_value(config, &(Entry){.name = "the text", .value = text, .place = place}, error);
}
