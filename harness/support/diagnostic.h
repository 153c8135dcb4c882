// What went wrong and where. As with GError, a function that can fail takes a Diagnostic ** last
// and returns false or NULL. That pointer may be NULL, and the first error stays.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { EXIT_HELD, EXIT_FAILED, EXIT_BAD_INPUT, EXIT_BROKEN, EXIT_INCONCLUSIVE } ExitCode;

typedef struct {
    const char *file; // a path, or a stand-in such as "--set stop.at"; may be NULL
    int line;         // both from 1; 0 if unknown
    int column;
} Place;

#define NOWHERE ((Place){0})
#define IN_FILE(path) ((Place){.file = (path)})

// "file:line:column", as far as it is known. Free it with g_free().
char *place_text(Place place);

typedef struct {
    Place place; // the diagnostic owns its strings
    char *cause;
    ExitCode status;
} Diagnostic;

void diagnostic_free(Diagnostic *diagnostic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagnostic, diagnostic_free)

// "file:line:column: cause", with control characters escaped. Free it with g_free().
char *diagnostic_text(const Diagnostic *diagnostic);

// Each sets *error and returns false.
bool fail_at(Diagnostic **error, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
bool fail_environment(Diagnostic **error, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
// unknown <what> "<word>", then the nearest of the NULL-terminated choices, or else all of them.
bool fail_unknown(Diagnostic **error, Place place, const char *what, const char *word,
                  const char *const *choices);

// An array that owns Diagnostic pointers.
GPtrArray *warnings_new(void);
// Adds a warning, unless warnings is NULL.
void warn_at(GPtrArray *warnings, Place place, const char *format, ...) G_GNUC_PRINTF(3, 4);
