// .properties as Boot's own loader reads them: in ISO 8859-1, with trailing spaces kept, with
// "#---" between documents and "key[]=a,b" for a list.
#include <string.h>

#include "harness/application/config/formats.h"

typedef struct {
    Arena *arena;
    const char *at;
    Place place; // of the line that is being read
    bool malformed;
} Cursor;

static const char blanks[] = " \t\f";

static bool at_line_end(const Cursor *cursor) { return strchr("\r\n", *cursor->at) != NULL; }

static void pass_line_end(Cursor *cursor) {
    cursor->at += *cursor->at == '\r';
    cursor->at += *cursor->at == '\n';
    cursor->place.line++;
}

// A backslash at a line's end joins the next line, without its indentation.
static void pass_continuations(Cursor *cursor) {
    while (cursor->at[0] == '\\' && strchr("\r\n", cursor->at[1])) {
        cursor->at++;
        pass_line_end(cursor);
        cursor->at += strspn(cursor->at, blanks);
    }
}

static void pass_blanks(Cursor *cursor) {
    cursor->at += strspn(cursor->at, blanks);
    pass_continuations(cursor);
}

static gunichar read_unicode_escape(Cursor *cursor) {
    gunichar unit = 0;
    for (int i = 0; i < 4 && !cursor->malformed; i++) {
        cursor->malformed = !g_ascii_isxdigit(*cursor->at);
        if (!cursor->malformed)
            unit = unit * 16 + g_ascii_xdigit_value(*cursor->at++);
    }
    return unit && g_unichar_validate(unit) ? unit : 0xfffd;
}

static gunichar read_character(Cursor *cursor) {
    static const char letters[] = "trnf";
    guchar byte = *cursor->at++;
    if (byte != '\\')
        return byte;
    byte = *cursor->at++;
    const char *letter = strchr(letters, byte);
    if (letter)
        return (guchar) "\t\r\n\f"[letter - letters];
    return byte == 'u' ? read_unicode_escape(cursor) : byte;
}

static char *read_until(Cursor *cursor, const char *stops) {
    GString *text = g_string_new(NULL);
    while (!at_line_end(cursor) && !strchr(stops, *cursor->at) && !cursor->malformed) {
        g_string_append_unichar(text, read_character(cursor));
        pass_continuations(cursor);
    }
    return arena_keep(cursor->arena, g_string_free(text, false), g_free);
}

static void read_list(Cursor *cursor, Entry entry, Source *document) {
    const char *name = entry.name;
    int index = 0;
    do {
        pass_blanks(cursor);
        entry.name = arena_printf(cursor->arena, "%.*s[%d]", (int)strlen(name) - 2, name, index++);
        entry.value = read_until(cursor, ",");
        source_put(cursor->arena, document, entry);
        cursor->at += *cursor->at == ',';
    } while (!at_line_end(cursor) && !cursor->malformed && index <= MAX_PROPERTIES);
}

static void read_entry(Cursor *cursor, Source *document) {
    Entry entry = {.place = cursor->place};
    entry.name = g_strstrip(read_until(cursor, "=: \t\f"));
    pass_blanks(cursor);
    cursor->at += *cursor->at == '=' || *cursor->at == ':';
    if (g_str_has_suffix(entry.name, "[]") && strlen(entry.name) <= MAX_NAME_BYTES) {
        read_list(cursor, entry, document);
        return;
    }
    pass_blanks(cursor);
    entry.value = read_until(cursor, "");
    if (*entry.name)
        source_put(cursor->arena, document, entry);
}

static bool is_separator(const char *line) {
    return strncmp(line + 1, "---", 3) == 0 && strchr("\r\n", line[4 + strspn(line + 4, blanks)]);
}

bool properties_parse(Arena *arena, const char *text, size_t length, Place start,
                      bool has_documents, GPtrArray *documents, Diagnostic **error) {
    if (memchr(text, '\0', length))
        return fail_at(error, start, "holds NUL bytes: Boot reads ISO 8859-1, and not UTF-16");
    Cursor cursor = {.arena = arena, .at = text, .place = start};
    Source *document = NULL;
    bool separated = true;
    char last_comment = '\0';
    for (; *cursor.at; pass_line_end(&cursor)) {
        const char *line = cursor.at;
        pass_blanks(&cursor);
        if (*cursor.at == '#' || *cursor.at == '!') {
            // A comment on either side of a separator turns it into one more comment.
            separated =
                has_documents && cursor.at == line && *line != last_comment && is_separator(line);
            if (!separated)
                last_comment = *cursor.at;
            cursor.at += strcspn(cursor.at, "\r\n");
            continue;
        }
        last_comment = '\0';
        if (at_line_end(&cursor))
            continue;
        if (separated || !document)
            g_ptr_array_add(documents, document = source_new(arena, SOURCE_PLAIN));
        separated = false;
        read_entry(&cursor, document);
        if (cursor.malformed)
            return fail_at(error, cursor.place, "\\u needs four hexadecimal digits after it");
        if (document->entries->len > MAX_PROPERTIES || documents->len > MAX_DOCUMENTS)
            return fail_too_many_properties(error, cursor.place);
    }
    return true;
}
