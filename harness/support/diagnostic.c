#include "harness/support/diagnostic.h"

#include "harness/support/spelling.h"

enum { MOST_CHOICES_LISTED = 24, LONGEST_TEXT = 2000, NO_BREAK_SPACE = 0xa0 };

char *place_text(Place place) {
    GString *text = g_string_new(place.file);
    if (place.line > 0)
        g_string_append_printf(text, ":%d", place.line);
    if (place.line > 0 && place.column > 0)
        g_string_append_printf(text, ":%d", place.column);
    return g_string_free(text, FALSE);
}

G_GNUC_PRINTF(3, 0)
static Diagnostic *diagnostic_new(ExitCode status, Place place, const char *format,
                                  va_list arguments) {
    Diagnostic *diagnostic = g_new(Diagnostic, 1);
    place.file = g_strdup(place.file);
    *diagnostic = (Diagnostic){place, g_strdup_vprintf(format, arguments), status};
    return diagnostic;
}

void diagnostic_free(Diagnostic *diagnostic) {
    if (!diagnostic)
        return;
    g_free((char *)diagnostic->place.file);
    g_free(diagnostic->cause);
    g_free(diagnostic);
}

// A cause quotes the user's text, which must neither steer nor flood a terminal, nor hide in it.
static void append_printable(GString *line, const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    const char *next = valid;
    for (; *next && next - valid < LONGEST_TEXT; next = g_utf8_next_char(next)) {
        gunichar character = g_utf8_get_char(next);
        if (g_unichar_iscntrl(character) || character == NO_BREAK_SPACE)
            g_string_append_printf(line, "\\x%02x", character);
        else
            g_string_append_unichar(line, character);
    }
    if (*next)
        g_string_append(line, "...");
}

char *diagnostic_text(const Diagnostic *diagnostic) {
    GString *line = g_string_new(NULL);
    if (diagnostic->place.file) {
        g_autofree char *place = place_text(diagnostic->place);
        append_printable(line, place);
        g_string_append(line, ": ");
    }
    append_printable(line, diagnostic->cause);
    return g_string_free(line, FALSE);
}

bool fail_at(Diagnostic **error, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (error && !*error)
        *error = diagnostic_new(EXIT_BAD_INPUT, place, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_environment(Diagnostic **error, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (error && !*error)
        *error = diagnostic_new(EXIT_BROKEN, place, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_unknown(Diagnostic **error, Place place, const char *what, const char *word,
                  const char *const *choices) {
    const char *nearest = nearest_word(word, choices);
    if (nearest)
        return fail_at(error, place, "unknown %s \"%s\"; did you mean \"%s\"?", what, word,
                       nearest);
    guint count = choices ? g_strv_length((char **)choices) : 0;
    if (count == 0 || count > MOST_CHOICES_LISTED)
        return fail_at(error, place, "unknown %s \"%s\"", what, word);
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    return fail_at(error, place, "unknown %s \"%s\"; expected one of: %s", what, word, list);
}

GPtrArray *warnings_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)diagnostic_free);
}

void warn_at(GPtrArray *warnings, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (warnings)
        g_ptr_array_add(warnings, diagnostic_new(EXIT_HELD, place, format, arguments));
    va_end(arguments);
}
