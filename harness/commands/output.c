#include "harness/commands/output.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "reports/formats/formats.h"

enum { NARROWEST_SCREEN = 20, WIDEST_SCREEN = 10000 };

ExitCode complain(ExitCode code, const char *format, ...) {
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    g_autofree char *shown = printable(message, true);
    fprintf(stderr, "gracesim: %s\n", shown);
    return code;
}

ExitCode complain_of(const Diagnostic *error) {
    g_autofree char *text = diagnostic_text(error);
    return complain(error->status, "%s", text);
}

void print_warnings(const GPtrArray *warnings) {
    for (guint i = 0; warnings && i < warnings->len; i++) {
        g_autofree char *text = diagnostic_text(warnings->pdata[i]);
        complain(EXIT_HELD, "warning: %s", text);
    }
}

ExitCode output_print(const char *text) {
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF)
        return complain(EXIT_BROKEN, "cannot write to standard output: %s", g_strerror(errno));
    return EXIT_HELD;
}

ExitCode output_write(const char *path, const char *text) {
    g_autoptr(GError) error = NULL;
    if (!g_file_set_contents(path, text, -1, &error))
        return complain(EXIT_BROKEN, "cannot write %s: %s", path, error->message);
    return EXIT_HELD;
}

// COLUMNS counts in a pipe too, as it does for ls.
static Screen standard_screen(void) {
    Screen screen = PLAIN_SCREEN;
    const char *columns = g_getenv("COLUMNS");
    struct winsize size = {0};
    gint64 width = 0;
    if (!(columns && g_ascii_string_to_signed(columns, 10, 1, WIDEST_SCREEN, &width, NULL)) &&
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
        width = size.ws_col;
    if (width > 0)
        screen = (Screen){.width = (int)MAX(width, NARROWEST_SCREEN), .wraps = true};
    const char *no_colour = g_getenv("NO_COLOR");
    screen.colour = isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
                    g_strcmp0(g_getenv("TERM"), "dumb") != 0;
    return screen;
}

static char *rendered(const Report *report, Format format, Screen screen) {
    GString *out = g_string_new(NULL);
    format_kind(format)->render(out, report, screen);
    return g_string_free(out, FALSE);
}

// One file that fails does not leave the others as an earlier run wrote them.
static ExitCode write_folder(const char *folder, const Report *report) {
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return complain(EXIT_BROKEN, "cannot create %s: %s", folder, g_strerror(errno));
    ExitCode worst = EXIT_HELD;
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        if (!report_wants(report, format))
            continue;
        g_autofree char *path = g_build_filename(folder, format_kind(format)->file, NULL);
        g_autofree char *text = rendered(report, format, PLAIN_SCREEN);
        ExitCode code = output_write(path, text);
        worst = MAX(worst, code);
    }
    return worst;
}

static bool has_result(const Report *report) {
    for (guint i = 0; i < report->sections->len; i++)
        if (((Section *)report->sections->pdata[i])->verdict != VERDICT_ERROR)
            return true;
    return report->sections->len == 0;
}

Report *output_report(const Call *call) {
    bool all = option_given(call, "output-dir");
    Report *report =
        report_new(call->command->name, all ? call->command->formats : 1U << call->format);
    report->verbose = option_given(call, "verbose");
    return report;
}

ExitCode output_finish(const Call *call, const Report *report) {
    const char *folder = option_text(call, "output-dir");
    bool whole = !folder || write_folder(folder, report) == EXIT_HELD;
    if (has_result(report)) {
        g_autofree char *text = rendered(report, call->format, standard_screen());
        whole = output_print(text) == EXIT_HELD && whole;
    }
    if (!whole || report->environment_failed)
        return EXIT_BROKEN;
    Verdict verdict = report_verdict(report);
    if (verdict == VERDICT_ERROR)
        return EXIT_BAD_INPUT;
    if (verdict == VERDICT_FAIL)
        return EXIT_FAILED;
    return verdict == VERDICT_INCONCLUSIVE ? EXIT_INCONCLUSIVE : EXIT_HELD;
}
