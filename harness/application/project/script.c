#include "harness/application/project/script.h"

#include <string.h>

#include "harness/application/project/build.h"

enum { MAX_NESTING = 100 };

const GRegex *build_pattern(const Tree *tree, const char *pattern) {
    GRegex *regex = g_hash_table_lookup(tree->patterns, pattern);
    if (!regex) {
        regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
        g_assert(regex);
        g_hash_table_insert(tree->patterns, g_strdup(pattern),
                            arena_keep(tree->arena, regex, (GDestroyNotify)g_regex_unref));
    }
    return regex;
}

GPtrArray *matches_in(const Tree *tree, const char *pattern, const char *text) {
    GPtrArray *found = list_new(tree->arena);
    const GRegex *regex = build_pattern(tree, pattern);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(found,
                        arena_keep(tree->arena,
                                   g_match_info_fetch(match, g_regex_get_capture_count(regex) > 0),
                                   g_free));
    return found;
}

const char *match_in(const Tree *tree, const char *pattern, const char *text) {
    if (!g_regex_match(build_pattern(tree, pattern), text, 0, NULL))
        return NULL;
    return matches_in(tree, pattern, text)->pdata[0];
}

static gboolean keep_line_breaks(const GMatchInfo *match, GString *result,
                                 G_GNUC_UNUSED void *data) {
    g_autofree char *text = g_match_info_fetch(match, 0);
    for (const char *at = text; *at; at++)
        if (strchr("\r\n", *at) || strchr("\"'", text[0]))
            g_string_append_c(result, *at);
    return FALSE;
}

const char *script_text(const Tree *tree, const char *path) {
    const char *known = g_hash_table_lookup(tree->read, path);
    if (known)
        return known;
    Arena *arena = tree->arena;
    char *lines = g_regex_replace_literal(build_pattern(tree, "\\r\\n?"), text_of_file(arena, path),
                                          -1, 0, "\n", 0, NULL);
    char *text = g_regex_replace_eval(
        build_pattern(tree, "\"[^\"\\n]*\"|'[^'\\n]*'|(?://|#)[^\\n]*|/\\*(?s:.*?)\\*/"),
        lines ? lines : "", -1, 0, 0, keep_line_breaks, NULL, NULL);
    g_free(lines);
    known = text ? arena_keep(arena, text, g_free) : "";
    g_hash_table_insert(tree->read, g_strdup(path), (void *)known);
    return known;
}

typedef struct {
    Arena *arena;
    const char *at;
    Place place;
} Cursor;

// Over one character, or over a string that ends on its line.
static void advance(Cursor *cursor) {
    const char *end = strchr("\"'", *cursor->at)
                          ? strpbrk(cursor->at + 1, *cursor->at == '"' ? "\"\n" : "'\n")
                          : NULL;
    cursor->place.line += *cursor->at == '\n';
    cursor->at = (end && *end != '\n' ? end : cursor->at) + 1;
}

// A line goes on after a comma, inside brackets, and where the next starts with a dot or a brace.
static void pass_text(Cursor *cursor) {
    char last = '\0';
    for (int depth = 0; *cursor->at; advance(cursor)) {
        const char now = *cursor->at;
        const bool line_ends = now == '\n' && last != ',' &&
                               !strpbrk((char[]){cursor->at[strspn(cursor->at, " \t\n")], 0}, ".{");
        if (depth == 0 && (line_ends || strchr(";{}", now)))
            return;
        depth += (now == '(' || now == '[') - (depth > 0 && (now == ')' || now == ']'));
        if (!g_ascii_isspace(now))
            last = now;
    }
}

static void read_block(Cursor *cursor, const Statement *parent, GPtrArray *block, int nesting) {
    while (*cursor->at) {
        if (g_ascii_isspace(*cursor->at) || strchr(";}", *cursor->at)) {
            const bool closes = *cursor->at == '}' && parent;
            advance(cursor);
            if (closes)
                return;
            continue;
        }
        Statement *statement = ARENA_NEW(cursor->arena, Statement, 1);
        *statement = (Statement){NULL, cursor->place, parent, list_new(cursor->arena)};
        const char *start = cursor->at;
        pass_text(cursor);
        statement->text =
            g_strchomp(arena_printf(cursor->arena, "%.*s", (int)(cursor->at - start), start));
        g_ptr_array_add(block, statement);
        if (*cursor->at != '{')
            continue;
        advance(cursor);
        if (nesting < MAX_NESTING)
            read_block(cursor, statement, statement->block, nesting + 1);
    }
}

static GPtrArray *statements_in(const Tree *tree, const char *path) {
    Cursor cursor = {tree->arena, script_text(tree, path), {.file = path, .line = 1}};
    GPtrArray *statements = list_new(tree->arena);
    read_block(&cursor, NULL, statements, 0);
    return statements;
}

bool statement_is_in(const Tree *tree, const Statement *statement, const char *pattern) {
    while ((statement = statement->parent))
        if (match_in(tree, pattern, statement->text))
            return true;
    return false;
}

typedef struct {
    const Tree *tree;
    const char *module;
    GPtrArray *statements;
    GHashTable *applied; // each script, with whether it was read as the module's own
} Gathering;

// The script behind `apply from:` or a convention plugin's id, or NULL.
static const char *script_applied(const Tree *tree, const Statement *statement) {
    const char *path = match_in(
        tree, "^apply\\b[\\s(]*from\\s*[:=][^\"']*[\"'](?:\\$\\{[^}]*\\}/|\\$[\\w.]+/)?([^\"']+)",
        statement->text);
    const GPtrArray *folders =
        path ? folders_above(tree, parent_of(tree->arena, statement->place.file)) : NULL;
    for (guint i = 0; folders && i < folders->len; i++) {
        const char *found = path_if_there(tree->arena, folders->pdata[i], path);
        if (found && is_within(found = absolute_path(tree->arena, found), tree->root))
            return found;
    }
    const char *id = match_in(
        tree, "^(?|(?:id|apply\\b[\\s(]*plugin\\s*[:=])[\\s(]*[\"']([\\w.-]+)|`([\\w.-]+)`$)",
        statement->text);
    if (!id || match_in(tree, "\\bapply[\\s(]*false", statement->text))
        return NULL;
    const char *name = arena_printf(tree->arena, "%s.gradle", id);
    EACH(const char, script, tree->build_files) {
        if (strstr(script, "/src/main/") && g_str_has_prefix(base_name(script), name))
            return script;
    }
    return NULL;
}

// Whether a block such as `subprojects` or `project(':api')` is about the module.
static bool is_for_module(const Gathering *gathering, const Statement *block, bool own) {
    const Tree *tree = gathering->tree;
    if (g_str_has_prefix(block->text, "allprojects"))
        return true;
    const GPtrArray *names = matches_in(tree, "[\"'](?:[\\w.-]*:)*([\\w.-]+)[\"']", block->text);
    bool named = false;
    EACH(const char, name, names) { named |= strcmp(name, base_name(gathering->module)) == 0; }
    if (strstr(block->text, "subprojects") && (names->len == 0 || strpbrk(block->text, "!-")))
        return !own && !named;
    return named;
}

static void gather(const Gathering *gathering, const GPtrArray *block, bool applies, int nesting) {
    const Tree *tree = gathering->tree;
    EACH(Statement, statement, block) {
        if (match_in(tree, "^(?:buildscript|pluginManagement)$", statement->text))
            continue;
        const bool about_projects =
            statement->block->len > 0 &&
            match_in(tree, "^(?:allprojects|subprojects|project\\s*\\(|configure\\s*\\()",
                     statement->text);
        if (applies && !about_projects)
            g_ptr_array_add(gathering->statements, statement);
        const char *script = script_applied(tree, statement);
        if (script && nesting < MAX_NESTING &&
            g_hash_table_add(gathering->applied, g_strdup_printf("%d%s", applies, script)))
            gather(gathering, statements_in(tree, script), applies, nesting + 1);
        gather(gathering, statement->block,
               about_projects ? is_for_module(gathering, statement, applies) : applies,
               nesting + 1);
    }
}

GPtrArray *statements_for(const Tree *tree, const char *module) {
    const char *key = arena_printf(tree->arena, "statements for %s", module);
    GPtrArray *known = g_hash_table_lookup(tree->read, key);
    if (known)
        return known;
    const Gathering gathering = {tree, module, list_new(tree->arena), table_new(tree->arena)};
    const GPtrArray *folders = folders_above(tree, module);
    EACH(const char, folder, folders) {
        // Settings may name a project's script after the project.
        const char *named = arena_printf(tree->arena, "%s.gradle", base_name(folder));
        for (const char *const *name = WORDS("build.gradle.kts", "build.gradle", named,
                                             arena_printf(tree->arena, "%s.kts", named));
             *name; name++) {
            const char *script = path_if_there(tree->arena, folder, *name);
            if (script)
                gather(&gathering, statements_in(tree, script), folder_index == 0, 0);
        }
    }
    g_hash_table_insert(tree->read, g_strdup(key), gathering.statements);
    return gathering.statements;
}
