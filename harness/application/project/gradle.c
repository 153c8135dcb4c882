// Gradle's scripts, properties and version catalogues.
#include <string.h>

#include "harness/application/project/build.h"

enum { MAX_VARIABLE_HOPS = 5 };

// A version, or the name of a variable in any of its wrappings.
#define VALUE                                                                                      \
    "[\\s(]*[\"']?\\$?\\{?(?:(?:[\\w.]*[pP]roperty|extra|properties)\\s*[(\\[]\\s*[\"'])?"         \
    "(?<value>[\\w.+-]+)"
// name = x, val name: String = x, extra["name"] = x, set("name", x) or val name by extra(x).
#define ASSIGNMENT                                                                                 \
    "(?<![\\w-])(?:%s)(?:[\"']\\]?)?(?:\\s*:\\s*String)?\\s*(?:=|(?<=[\"']),|by extra)"            \
    "(?:\\s*\\{\\s*(?:strictly|require|prefer)\\s*=|(?!\\s*\\{))" VALUE
// The rest of a catalogue's entry.
#define ENTRY_VERSION "[^\\n]*?version(?:\\.ref|\\s*=\\s*\\{\\s*\\w+)?\\s*=" VALUE

// GROUP stands for the group's name.
static const char *const FORMS[] = {
    "[\"']GROUP[\"']\\s*\\)?\\s*\\.?version\\b" VALUE,
    "\\b(?:id|group)\\s*=\\s*[\"']GROUP[\"']" ENTRY_VERSION,
    "version(?:\\.ref)?\\s*=" VALUE "[^\\n]*\\bid\\s*=\\s*[\"']GROUP[\"']",
    "[\"']GROUP:(?<value>\\d[\\w.-]*)[\"']",
    "GROUP:[\\w.-]*-(?:plugin|dependencies|parent|bom):" VALUE,
    "\\bmodule\\s*=\\s*[\"']GROUP:" ENTRY_VERSION,
    "GROUP:[\\w.-]+:" VALUE,
    "\\bgroup\\s*:\\s*[\"']GROUP[\"'][^\\n]*?version\\s*:" VALUE,
};

typedef struct {
    const char *path;
    const char *text;
} Script;

static gboolean keep_line_breaks(const GMatchInfo *match, GString *result,
                                 G_GNUC_UNUSED void *data) {
    g_autofree char *text = g_match_info_fetch(match, 0);
    for (const char *at = text; *at; at++)
        if (*at == '\n' || strchr("\"'", text[0]))
            g_string_append_c(result, *at);
    return FALSE;
}

static const char *without_comments(const Tree *tree, const char *path) {
    const char *known = g_hash_table_lookup(tree->read, path);
    if (known)
        return known;
    Arena *arena = tree->arena;
    g_autoptr(GRegex) strings_and_comments = g_regex_new(
        "\"[^\"\\n]*\"|'[^'\\n]*'|(?://|#)[^\\n]*|/\\*(?s:.*?)\\*/", G_REGEX_RAW, 0, NULL);
    char *text = g_regex_replace_eval(strings_and_comments, text_of_file(arena, path), -1, 0, 0,
                                      keep_line_breaks, NULL, NULL);
    known = text ? arena_keep(arena, text, g_free) : "";
    g_hash_table_insert(tree->read, g_strdup(path), (void *)known);
    return known;
}

static bool belongs_to(const char *path, const char *folder) {
    if (!is_within(path, folder) || g_str_has_suffix(path, ".xml"))
        return false;
    const char *rest = path + strlen(folder) + 1;
    return !strchr(rest, '/') || g_str_has_prefix(rest, "gradle/") ||
           g_str_has_prefix(rest, "buildSrc/") || g_str_has_prefix(rest, "build-logic/");
}

// Nearest first.
static GPtrArray *scripts_of(const Tree *tree, const char *module) {
    GPtrArray *scripts = list_new(tree->arena);
    const GPtrArray *folders = folders_above(tree, module);
    EACH(const char, folder, folders) {
        EACH(const char, path, tree->build_files) {
            if (!belongs_to(path, folder))
                continue;
            Script *script = ARENA_NEW(tree->arena, Script, 1);
            *script = (Script){path, without_comments(tree, path)};
            g_ptr_array_add(scripts, script);
        }
    }
    return scripts;
}

static Version search(Arena *arena, const GPtrArray *scripts, const char *pattern, int hops);

// A catalogue's spring-boot is springBoot or libs.versions.spring.boot.get() in a script.
static Version variable(Arena *arena, const GPtrArray *scripts, const char *reference, int hops) {
    g_auto(GStrv) parts = g_strsplit_set(reference, ".-_+", -1);
    guint count = g_strv_length(parts);
    if (count > 1 && strcmp(parts[count - 1], "get") == 0)
        g_clear_pointer(&parts[--count], g_free);
    Version version = {0};
    for (guint first = 0; first < count && !version.text; first++) {
        g_autofree char *name = g_strjoinv("[._-]?", parts + first);
        if (first == 0 || strcmp(name, "version") != 0)
            version = search(arena, scripts, arena_printf(arena, ASSIGNMENT, name), hops + 1);
    }
    return version;
}

static Version search(Arena *arena, const GPtrArray *scripts, const char *pattern, int hops) {
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL);
    Version version = {0};
    for (guint i = 0; regex && hops < MAX_VARIABLE_HOPS && i < scripts->len && !version.text; i++) {
        const Script *script = scripts->pdata[i];
        g_autoptr(GMatchInfo) match = NULL;
        if (!g_regex_match(regex, script->text, 0, &match))
            continue;
        const char *value = arena_keep(arena, g_match_info_fetch_named(match, "value"), g_free);
        int start = 0;
        g_match_info_fetch_named_pos(match, "value", &start, NULL);
        Place place = {.file = script->path, .line = 1};
        for (int at = 0; at < start; at++)
            place.line += script->text[at] == '\n';
        version = g_ascii_isdigit(value[0]) ? (Version){value, place}
                                            : variable(arena, scripts, value, hops);
    }
    return version;
}

Version gradle_version(const Tree *tree, const char *module, const char *group,
                       const char *variable_pattern) {
    const GPtrArray *scripts = scripts_of(tree, module);
    g_autofree char *literal = g_regex_escape_string(group, -1);
    Version version = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(FORMS) && !version.text; i++) {
        g_autoptr(GString) pattern = g_string_new(FORMS[i]);
        g_string_replace(pattern, "GROUP", literal, 0);
        version = search(tree->arena, scripts, pattern->str, 0);
    }
    return version.text ? version
                        : search(tree->arena, scripts,
                                 arena_printf(tree->arena, ASSIGNMENT, variable_pattern), 0);
}

// Where the settings move a project: project(':name').projectDir = file('folder').
static const char *moved_project(const Tree *tree, const char *module, const char *name) {
    g_autofree char *literal = g_regex_escape_string(name, -1);
    g_autofree char *pattern = g_strdup_printf(
        "%s[\"']\\s*\\)\\.projectDir\\s*=[^\"'\\n]*[\"'](?:\\$\\{?\\w+\\}?/)?([^\"']+)", literal);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    const GPtrArray *scripts = scripts_of(tree, module);
    EACH(const Script, script, scripts) {
        g_autoptr(GMatchInfo) match = NULL;
        if (!regex || !g_regex_match(regex, script->text, 0, &match))
            continue;
        g_autofree char *folder = g_match_info_fetch(match, 1);
        return arena_keep(tree->arena,
                          g_canonicalize_filename(folder, parent_of(tree->arena, script->path)),
                          g_free);
    }
    return NULL;
}

// In a script, projects.dataStore means the folder data-store.
static void add_project(const Tree *tree, const char *module, const char *name,
                        GPtrArray *modules) {
    const char *moved = moved_project(tree, module, name);
    list_add_once(modules, moved);
    g_autofree char *wanted = squeezed(name);
    EACH(const char, path, tree->build_files) {
        if (moved || !strstr(base_name(path), ".gradle"))
            continue;
        const char *folder = parent_of(tree->arena, path);
        for (const char *tail = folder; (tail = strchr(tail, '/')); tail++) {
            g_autofree char *own = squeezed(tail);
            if (*own && strcmp(own, wanted) == 0)
                list_add_once(modules, folder);
        }
    }
}

void gradle_add_needed(const Tree *tree, const char *module, GPtrArray *modules) {
    const char *script = build_file_in(tree->arena, module);
    if (!script || g_str_has_suffix(script, ".xml"))
        return;
    g_autoptr(GRegex) regex =
        g_regex_new("\\b(?:api|implementation|compile|runtimeOnly|runtime)\\b[\\s(]*"
                    "(?|project\\s*\\([^\"')]*[\"']([^\"']+)|projects\\.([\\w.]+))",
                    G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, without_comments(tree, script), 0, &match);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        add_project(tree, module, name, modules);
    }
}
