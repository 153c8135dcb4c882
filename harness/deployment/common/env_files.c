#include "harness/deployment/common/env_files.h"

#include <string.h>

#include "harness/deployment/common/line_files.h"
#include "harness/deployment/common/variables.h"

typedef struct {
    Reading *reading;
    const char *at;
    Place place;        // of the line that `at` is on
    GHashTable *so_far; // the known variables, over the file's earlier ones
} Scanner;

static char take(Scanner *scanner) {
    scanner->place.line += *scanner->at == '\n';
    return *scanner->at++;
}

static char *take_until(Scanner *scanner, const char *stops) {
    size_t length = strcspn(scanner->at, stops);
    scanner->at += length;
    return g_strstrip(
        arena_printf(scanner->reading->arena, "%.*s", (int)length, scanner->at - length));
}

// A backslash goes where one of `escaped` follows it. Returns whether the quote was closed.
static bool take_quoted(Scanner *scanner, const char *escaped, GString *value) {
    char quote = take(scanner);
    while (*scanner->at && *scanner->at != quote) {
        char letter = take(scanner);
        bool escapes = letter == '\\' && *scanner->at && strchr(escaped, *scanner->at);
        if (!escapes || (letter = take(scanner)) != '\n')
            g_string_append_c(value, letter);
    }
    return *scanner->at && take(scanner);
}

static const char *systemd_value(Scanner *scanner) {
    g_autoptr(GString) value = g_string_new(NULL);
    for (; *(scanner->at += strspn(scanner->at, " \t")) == '"' || *scanner->at == '\'';)
        take_quoted(scanner, *scanner->at == '"' ? "\"\\`$\n" : "", value);
    while (*scanner->at && *scanner->at != '\n') {
        char letter = take(scanner);
        if (letter != '\\' || (*scanner->at && (letter = take(scanner)) != '\n'))
            g_string_append_c(value, letter);
    }
    return arena_strdup(scanner->reading->arena, value->str);
}

static bool is_systemd_name(const char *name) {
    return g_regex_match_simple("^[A-Za-z_]\\w*$", name, G_REGEX_RAW, 0);
}

static void read_systemd_line(Scanner *scanner, Entry *entry) {
    const char *name = take_until(scanner, "=\n");
    if (*scanner->at != '=')
        return;
    scanner->at++;
    entry->value = systemd_value(scanner);
    if (is_systemd_name(name))
        entry->name = name;
    else if (g_regex_match_simple("(?i)\\b(spring|server|java|jdk)[._]", name, G_REGEX_RAW, 0))
        finding_set_fix(finding_add(scanner->reading->findings, FINDING_SETTING_IGNORED, name,
                                    entry->place, "systemd ignores the line that sets %s", name),
                        "Name it in capitals, with underscores and without export.");
}

// NULL where it rests on a variable of the host's.
static const char *expanded(const Scanner *scanner, const char *text) {
    Variables variables = {.reading = scanner->reading, .known = scanner->so_far};
    text = expand_text(scanner->reading->arena, &variables, text);
    return variables.unset || variables.hidden ? NULL : text;
}

static bool read_compose_line(Scanner *scanner, Entry *entry) {
    if (g_str_has_prefix(scanner->at, "export") && g_ascii_isspace(scanner->at[strlen("export")]))
        scanner->at += strlen("export");
    entry->name = take_until(scanner, "=:\n");
    if (strpbrk(entry->name, " \t"))
        return fail_at(scanner->reading->error, entry->place,
                       "Compose refuses this line; write it as NAME=value");
    if (!*scanner->at || *scanner->at == '\n') { // a name alone takes the host's value
        const Entry *other = g_hash_table_lookup(scanner->so_far, entry->name);
        entry->value = other ? other->value : NULL;
        return true;
    }
    scanner->at += 1 + strspn(scanner->at + 1, " \t");
    char quote = *scanner->at;
    if (quote != '"' && quote != '\'') {
        char *text = take_until(scanner, "\n");
        if (strstr(text, " #"))
            *strstr(text, " #") = '\0';
        entry->value = expanded(scanner, g_strchomp(text));
        return true;
    }
    g_autoptr(GString) value = g_string_new(NULL);
    if (!take_quoted(scanner, quote == '"' ? "\"\\" : "'", value))
        return fail_at(scanner->reading->error, entry->place, "this quote is never closed");
    g_string_replace(value, "\\$", quote == '"' ? "$$" : "\\$", 0);
    entry->value = quote == '"' ? expanded(scanner, value->str)
                                : arena_strdup(scanner->reading->arena, value->str);
    return true;
}

static void copy_variable(void *name, void *entry, void *table) {
    g_hash_table_insert(table, name, entry);
}

bool env_file_read(Reading *reading, const char *path, EnvSyntax syntax, GHashTable *known,
                   GPtrArray *entries) {
    g_auto(GStrv) lines = lines_read(path, reading->error);
    if (!lines)
        return false;
    g_autofree char *text = g_strjoinv("\n", lines);
    g_autoptr(GHashTable) so_far = g_hash_table_new(g_str_hash, g_str_equal);
    Scanner scanner = {reading, text, {arena_strdup(reading->arena, path), 1, 0}, so_far};
    if (known)
        g_hash_table_foreach(known, copy_variable, so_far);
    while (*scanner.at) {
        if (g_ascii_isspace(*scanner.at)) {
            take(&scanner);
            continue;
        }
        Entry *entry = ARENA_NEW(reading->arena, Entry, 1);
        entry->place = scanner.place;
        if (*scanner.at == '#' || *scanner.at == ';')
            take_until(&scanner, "\n");
        else if (syntax == ENV_SYSTEMD)
            read_systemd_line(&scanner, entry);
        else if (!read_compose_line(&scanner, entry))
            return false;
        if (!entry->name)
            continue;
        g_ptr_array_add(entries, entry);
        if (!known || !g_hash_table_contains(known, entry->name))
            g_hash_table_insert(so_far, (char *)entry->name, entry);
    }
    return true;
}

bool set_variables_from_file(Reading *reading, const char *path, Word written, EnvSyntax syntax,
                             GHashTable *known) {
    g_autoptr(GPtrArray) entries = g_ptr_array_new();
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        raise_doubt(reading, FINDING_UNREAD_CONFIGURATION, written.text, written.place,
                    "the environment file %s was not found, and may set properties", written.text);
    else if (!env_file_read(reading, path, syntax, known, entries))
        return false;
    for (guint i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        set_variable(reading, entry->name, entry->value, entry->place);
    }
    return true;
}
