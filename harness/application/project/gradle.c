// The versions in Gradle's scripts, properties, catalogues and lock files.
#include <string.h>

#include "harness/application/project/build.h"
#include "harness/application/project/script.h"

enum { MAX_VARIABLE_HOPS = 5 };

// A version, or the name of a variable in any of its wrappings.
#define VALUE                                                                                      \
    "[\\s(]*[\"']?\\$?\\{?(?:(?:[\\w.]*(?:[pP]roperty|extra|properties|findVersion))\\s*[(\\[]"    \
    "\\s*[\"'])?"                                                                                  \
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
    "\\bplugin\\s*\\([^)]*[\"']GROUP[\"']\\s*\\)\\s*\\.version(?:Ref)?" VALUE,
    "[\"']GROUP[\"'][^}]{0,80}?useVersion" VALUE,
    "GROUP:[\\w.-]+:" VALUE,
    "\\bgroup\\s*:\\s*[\"']GROUP[\"'][^\\n]*?version\\s*:" VALUE,
};

typedef struct {
    const char *path;
    const char *text;
} Script;

static bool belongs_to(const char *path, const char *folder) {
    if (!is_within(path, folder) || g_str_has_suffix(path, ".xml"))
        return false;
    const char *rest = path + strlen(folder) + 1;
    return !strchr(rest, '/') || g_str_has_prefix(rest, "gradle/") ||
           g_str_has_prefix(rest, "buildSrc/") || g_str_has_prefix(rest, "build-logic/") ||
           g_str_has_prefix(rest, "build-src/") || g_str_has_prefix(rest, "buildLogic/");
}

GPtrArray *gradle_files_around(const Tree *tree, const char *module) {
    GPtrArray *paths = list_new(tree->arena);
    const GPtrArray *folders = folders_above(tree, module);
    EACH(const char, folder, folders) {
        EACH(const char, path, tree->build_files) {
            if (belongs_to(path, folder))
                g_ptr_array_add(paths, (void *)path);
        }
    }
    return paths;
}

static GPtrArray *scripts_of(const Tree *tree, const char *module) {
    GPtrArray *scripts = list_new(tree->arena);
    const GPtrArray *paths = gradle_files_around(tree, module);
    EACH(const char, path, paths) {
        Script *script = ARENA_NEW(tree->arena, Script, 1);
        *script = (Script){path, script_text(tree, path)};
        g_ptr_array_add(scripts, script);
    }
    return scripts;
}

static Place place_at(const Script *script, int offset) {
    Place place = {.file = script->path, .line = 1};
    for (int at = 0; at < offset; at++)
        place.line += script->text[at] == '\n';
    return place;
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
        const char *constant =
            g_str_has_prefix(value, "JavaVersion.VERSION_") ? strchr(value, '_') + 1 : NULL;
        if (constant)
            value = g_strdelimit(arena_strdup(arena, constant), "_", '.');
        version = g_ascii_isdigit(value[0]) ? (Version){value, place_at(script, start)}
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

// Of several, Gradle takes the newest.
Version gradle_downloaded_version(const Tree *tree, const char *module, const char *group,
                                  const char *variable_pattern) {
    Arena *arena = tree->arena;
    g_autoptr(GRegex) regex =
        g_regex_new("(?|\\bid\\W{1,3}([\\w.-]+)()[\"'][\\s),.]*version\\W{1,4}(\\d[\\w.-]*)|"
                    "(?:[pP]latform|mavenBom)\\W{1,3}([\\w.-]+):([\\w.-]+):(\\d[\\w.-]*))",
                    G_REGEX_RAW, 0, NULL);
    const GPtrArray *scripts = scripts_of(tree, module);
    Version newest = {0};
    EACH(const Script, script, scripts) {
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(regex, script->text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL)) {
            g_auto(GStrv) parts = g_match_info_fetch_all(match);
            const char *artifact =
                *parts[2] ? parts[2] : arena_printf(arena, "%s.gradle.plugin", parts[1]);
            const char *version = version_through(
                tree, pom_downloaded(tree, parts[1], artifact, parts[3]), group, variable_pattern);
            int start = 0;
            g_match_info_fetch_pos(match, 0, &start, NULL);
            if (version && (!newest.text || strverscmp(version, newest.text) > 0))
                newest = (Version){version, place_at(script, start)};
        }
    }
    return newest;
}

// As in JavaVersion.VERSION_21, JvmTarget.JVM_1_8, JavaLanguageVersion.of(21) or a variable.
static Version java_in(const Tree *tree, const GPtrArray *scripts, const Statement *statement,
                       const char *setting) {
    const char *value = match_in(tree,
                                 arena_printf(tree->arena,
                                              "%s(?:\\.set|\\s*=|\\s*\\(|\\s)[\\s(]*(?:[\\w.]*\\.(?"
                                              ":of|toVersion|fromTarget|valueOf)\\s*\\()?" VALUE,
                                              setting),
                                 statement->text);
    if (!value)
        return (Version){0};
    const char *number = match_in(tree, "(?:^|VERSION_|JVM_)(\\d[\\d._]*)", value);
    if (number)
        return (Version){g_strdelimit(arena_strdup(tree->arena, number), "_", '.'),
                         statement->place};
    return variable(
        tree->arena, scripts,
        match_in(tree, "^(.*?)(?:\\.(?:get|toInt|toInteger|toString|majorVersion))*$", value), 0);
}

Version gradle_java_version(const Tree *tree, const char *module) {
    const GPtrArray *scripts = scripts_of(tree, module);
    const GPtrArray *statements = statements_for(tree, module);
    Version version = {0};
    for (const char *const *setting =
             WORDS("languageVersion(?=.*JavaLanguageVersion)", "jvmToolchain", "options\\.release",
                   "targetCompatibility", "sourceCompatibility", "jvmTarget");
         *setting; setting++) {
        EACH(const Statement, statement, statements) {
            if (!version.text)
                version = java_in(tree, scripts, statement, *setting);
        }
    }
    return version;
}
