// The dependencies and source folders that Gradle's scripts give a module.
#include <string.h>

#include "harness/application/project/build.h"
#include "harness/application/project/script.h"

#define AT_RUN_TIME                                                                                \
    "(?:api|implementation|compile|runtimeOnly|runtime|providedRuntime|providedCompile)"
#define QUOTED "[\"']([^\"']+)[\"']"
#define COORDINATES "[\"']([\\w.-]+:[\\w.-]*\\w(?::[^\"']*)?)(?:\\$[^\"']*)?[\"']"
#define ARGUMENT(name) "\\b(?:" name ")[\"']?\\s*(?:[:=]|to\\b)\\s*" QUOTED

enum { MAX_REFERENCE_HOPS = 4 };

typedef struct {
    const Tree *tree;
    const char *module;
    const Statement *statement;
    GPtrArray *list; // of Declared
} Reading;

// Where the settings move a project: project(':name').projectDir = file('folder').
static const char *moved_project(const Tree *tree, const char *module, const char *name) {
    g_autofree char *literal = g_regex_escape_string(name, -1);
    const char *pattern = arena_printf(
        tree->arena,
        "%s[\"']\\s*\\)\\.projectDir\\s*=[^\"'\\n]*[\"'](?:\\$\\{?\\w+\\}?/)?([^\"']+)", literal);
    const GPtrArray *scripts = gradle_files_around(tree, module);
    EACH(const char, script, scripts) {
        const char *folder = match_in(tree, pattern, script_text(tree, script));
        if (folder)
            return arena_keep(tree->arena,
                              g_canonicalize_filename(folder, parent_of(tree->arena, script)),
                              g_free);
    }
    return NULL;
}

static void add_module(const Reading *reading, const char *folder) {
    declared_add(reading->tree, reading->list, ":", reading->statement->place)->module = folder;
}

// In a script, projects.dataStore means the folder data-store.
static void add_project(const Reading *reading, const char *name) {
    const Tree *tree = reading->tree;
    const char *moved = moved_project(tree, reading->module, name);
    if (moved) {
        add_module(reading, moved);
        return;
    }
    g_autofree char *wanted = squeezed(name);
    const guint before = reading->list->len;
    EACH(const char, path, tree->build_files) {
        if (!strstr(base_name(path), ".gradle"))
            continue;
        const char *folder = parent_of(tree->arena, path);
        for (const char *tail = folder; (tail = strchr(tail, '/')); tail++) {
            g_autofree char *own = squeezed(tail);
            if (*own && strcmp(own, wanted) == 0)
                add_module(reading, folder);
        }
    }
    // A project that the root's script configures needs no script of its own.
    const char *way = g_strdelimit(arena_strdup(tree->arena, name), ":", '/');
    const char *folder = path_if_there(tree->arena, tree->root, way);
    if (reading->list->len == before && folder && !strstr(way, ".."))
        add_module(reading, folder);
}

static void add_coordinates(const Reading *reading, const char *text) {
    const Tree *tree = reading->tree;
    Declared *declared = declared_add(tree, reading->list, match_in(tree, "^[^:]*:[^:]*", text),
                                      reading->statement->place);
    declared->dependency.version = match_in(tree, "^[^:]*:[^:]*:(\\d[\\w.-]*)", text);
}

// What follows the name where a catalogue, a map or a variable defines it. A catalogue's
// spring-web is spring.web or springWeb in a script.
static const char *definition_of(const Reading *reading, const char *name, bool is_bundle) {
    const Tree *tree = reading->tree;
    g_auto(GStrv) parts = g_strsplit_set(name, ".-_", -1);
    g_autofree char *relaxed = g_strjoinv("[._-]?", parts);
    const char *pattern = arena_printf(
        tree->arena,
        "(?i)(?<![\\w.-])%s[\"']?(?:\\s*:\\s*String)?\\s*(?:=|:(?!\\w)|(?<=[\"']),)\\s*(%s)",
        relaxed,
        is_bundle ? "(?:listOf)?[\\[(][^\\])]*"
                  : "(?:listOf)?[\\[(][^\\])]*:[^\\])]*|[^\\n]*(?:\\w:\\w|group|[\"']\\s*,\\s*[\"']"
                    ")[^\\n]*");
    const GPtrArray *scripts = gradle_files_around(tree, reading->module);
    EACH(const char, script, scripts) {
        const char *text = script_text(tree, script);
        const char *section = strstr(text, is_bundle ? "[bundles]" : "[libraries]");
        const char *found = match_in(tree, pattern, section ? section : text);
        if (found)
            return found;
    }
    return NULL;
}

static void add_named(const Reading *reading, const char *text, int hops);

static void add_reference(const Reading *reading, const char *reference, int hops) {
    const Tree *tree = reading->tree;
    const char *name = match_in(tree, "^(.*?)(?:\\.get|\\.asProvider)*$", reference);
    const bool is_bundle = strstr(name, "bundles.");
    const char *definition = NULL;
    for (; name && !definition; name = match_in(tree, "\\.(.+)", name))
        definition = definition_of(reading, name, is_bundle);
    if (definition && !is_bundle)
        add_named(reading, definition, hops + 1);
    const GPtrArray *aliases =
        matches_in(tree, "[\"']([\\w.-]+)[\"']", definition && is_bundle ? definition : "");
    EACH(const char, alias, aliases) {
        if (hops < MAX_REFERENCE_HOPS)
            add_reference(reading, alias, hops + 1);
    }
}

// The dependencies in the arguments of a configuration, or in a definition.
static void add_named(const Reading *reading, const char *text, int hops) {
    const Tree *tree = reading->tree;
    const guint before = reading->list->len;
    const GPtrArray *projects =
        matches_in(tree, "\\b(?|project\\s*\\([^\"')]*[\"']([^\"']+)|projects\\.([\\w.]+))", text);
    EACH(const char, project, projects) { add_project(reading, project); }
    const GPtrArray *strings = matches_in(tree, COORDINATES, projects->len > 0 ? "" : text);
    EACH(const char, string, strings) { add_coordinates(reading, string); }
    if (reading->list->len > before || projects->len > 0)
        return;
    const char *group = match_in(tree, ARGUMENT("group"), text);
    const char *artifact = match_in(tree, ARGUMENT("name"), text);
    const GPtrArray *words = matches_in(tree, QUOTED, text);
    if (!group && words->len > 1 && strchr(words->pdata[0], '.')) {
        group = words->pdata[0];
        artifact = words->pdata[1];
    }
    if (group && artifact) {
        add_coordinates(reading, arena_printf(tree->arena, "%s:%s", group, artifact));
        return;
    }
    const char *bundle = match_in(tree, "findBundle\\s*\\(\\s*[\"']([\\w.-]+)", text);
    const GPtrArray *references = matches_in(tree,
                                             "(?|findLibrary\\s*\\(\\s*[\"']([\\w.-]+)|(?:^|,)[\\s("
                                             "]*([A-Za-z][\\w.]*+)(?!\\s*\\(\\s*[^)]))",
                                             hops == 0 ? text : "");
    if (bundle)
        add_reference(reading, arena_printf(tree->arena, "bundles.%s", bundle), hops);
    EACH(const char, reference, references) { add_reference(reading, reference, hops); }
}

static void add_exclusions(const Tree *tree, const char *text, GPtrArray *globs) {
    const GPtrArray *calls = matches_in(tree, "\\bexclude\\b(?:,\\s*|[^\\n;})])*", text);
    EACH(const char, call, calls) {
        const char *group = match_in(tree, ARGUMENT("group"), call);
        const char *artifact = match_in(tree, ARGUMENT("module"), call);
        if (!group && !artifact) {
            group = match_in(tree, "^exclude\\s*\\(\\s*" QUOTED, call);
            artifact = match_in(tree, "^exclude\\s*\\([^,]*,\\s*" QUOTED, call);
        }
        if (group || artifact)
            g_ptr_array_add(globs, arena_printf(tree->arena, "%s:%s", group ? group : "*",
                                                artifact ? artifact : "*"));
    }
}

// Adds what the statement takes off the whole class path at run time.
static void add_general_exclusions(const Tree *tree, const Statement *statement, GPtrArray *globs) {
    const char *path = statement->text;
    for (const Statement *outer = statement->parent; outer; outer = outer->parent)
        path = arena_printf(tree->arena, "%s %s", outer->text, path);
    const char *where = match_in(tree, "(?s)\\bconfigurations\\b(.*?)\\bexclude\\b", path);
    if (where &&
        match_in(tree,
                 "^\\W*$|\\b(?:all|configureEach|each|forEach|runtimeClasspath|" AT_RUN_TIME ")\\b",
                 where) &&
        !match_in(tree, "(?i)test", where))
        add_exclusions(tree, statement->text, globs);
    const char *replaced =
        match_in(tree,
                 "(?|\\bmodule[\\s(]*" QUOTED
                 "[\\s).]*replacedBy|\\bsubstitute[\\s(]*module[\\s(]*" QUOTED ")",
                 path);
    if (replaced)
        g_ptr_array_add(globs, (void *)replaced);
}

void gradle_add_declared(const Tree *tree, const char *module, GPtrArray *list,
                         GPtrArray *exclusions) {
    const GPtrArray *statements = statements_for(tree, module);
    EACH(const Statement, statement, statements) {
        if (strstr(statement->text, "exclude") || strstr(statement->text, "replacedBy") ||
            strstr(statement->text, "substitute"))
            add_general_exclusions(tree, statement, exclusions);
        const char *arguments = match_in(
            tree,
            "(?s)^(?:dependencies\\.)?(?:add[\\s(]+)?[\"']?" AT_RUN_TIME "\\b[\"']?,?([\\s(].*)",
            statement->text);
        if (!arguments || match_in(tree, "\\b(?:platform|enforcedPlatform)\\s*\\(", arguments) ||
            statement_is_in(tree, statement, "^(?:constraints|testing|configurations)\\b"))
            continue;
        const guint first = list->len;
        const char *closure = strstr(arguments, "exclude");
        add_named(&(Reading){tree, module, statement, list},
                  closure ? arena_printf(tree->arena, "%.*s", (int)(closure - arguments), arguments)
                          : arguments,
                  0);
        for (guint i = first; i < list->len; i++) {
            GPtrArray *globs = ((Declared *)list->pdata[i])->dependency.exclusions;
            add_exclusions(tree, arguments, globs);
            EACH(const Statement, inner, statement->block) {
                add_exclusions(tree, inner->text, globs);
                if (match_in(tree, "^(?:transitive|isTransitive)\\s*=\\s*false", inner->text))
                    g_ptr_array_add(globs, "*");
            }
        }
    }
}

void gradle_add_source_folders(const Tree *tree, const char *module, SourceFolders *folders) {
    const GPtrArray *statements = statements_for(tree, module);
    EACH(const Statement, statement, statements) {
        const char *arguments = match_in(tree, "(?s)[sS]rcDirs?\\b(.*)", statement->text);
        if (!arguments)
            continue;
        const char *path =
            arena_printf(tree->arena, "%.*s", (int)(strlen(statement->text) - strlen(arguments)),
                         statement->text);
        for (const Statement *outer = statement->parent; outer; outer = outer->parent)
            path = arena_printf(tree->arena, "%s %s", outer->text, path);
        if (!strstr(path, "ourceSet") || match_in(tree, "\\b(?:resources|proto)\\b", path))
            continue;
        const GPtrArray *named =
            matches_in(tree, "[\"'](?:\\$\\{?projectDir\\}?/)?([^\"'$,]+)[\"']", arguments);
        EACH(const char, folder, named) {
            add_source_folder(tree, module, folder,
                              match_in(tree, "\\bmain\\b|Main\\b|\\bMAIN_", path) ? folders->main
                                                                                  : folders->tests);
        }
    }
}
