// JUnit XML as Jenkins and GitLab read it: a suite for each section and a case for each
// expectation. Times are 0, as the bytes must not depend on the host.
#include "reports/formats/markup.h"
#include "reports/formats/text.h"

typedef struct {
    guint tests;
    guint failures;
    guint errors;
    guint skipped;
} Counts;

static void open_case(GString *out, const Section *section, const char *name, Counts *counts) {
    counts->tests++;
    markup(out, "    <testcase classname=\"%s\" name=\"%s\" time=\"0\">", section->title, name);
}

static void junit_case(GString *out, const Section *section, const Case *one, Counts *counts) {
    open_case(out, section, one->name, counts);
    if (one->failure) {
        counts->failures++;
        markup(out, "<failure type=\"expectation\" message=\"%s\">%s%s%s</failure>", one->failure,
               one->failure, one->replay ? "\nReplay: " : "", one->replay ? one->replay : "");
    }
    g_string_append(out, "</testcase>\n");
}

// Stands in where the cases alone would not tell the section's verdict.
static void verdict_case(GString *out, const Section *section, const char *text, Counts *counts) {
    const char *summary = section->summary ? section->summary : "Nothing was asserted.";
    open_case(out, section, "verdict", counts);
    if (section->verdict == VERDICT_ERROR) {
        counts->errors++;
        markup(out, "<error type=\"input\" message=\"%s\">%s</error>", summary, text);
    } else if (section->verdict == VERDICT_INCONCLUSIVE) {
        // A skipped case would leave the build green.
        counts->errors++;
        markup(out, "<error type=\"inconclusive\" message=\"%s\">%s</error>", summary, text);
    } else if (section->verdict == VERDICT_FAIL) {
        counts->failures++;
        markup(out, "<failure type=\"verdict\" message=\"%s\">%s</failure>", summary, text);
    } else if (section->verdict == VERDICT_NONE || section->verdict == VERDICT_UNCHECKED) {
        counts->skipped++;
        markup(out, "<skipped message=\"%s\"/>", summary);
    }
    g_string_append(out, "</testcase>\n");
}

static Counts junit_suite(GString *out, const Section *section) {
    g_autoptr(GString) text = g_string_new(NULL);
    text_section(text, section, PLAIN_SCREEN);
    g_autoptr(GString) cases = g_string_new(NULL);
    Counts counts = {0};
    for (guint i = 0; i < section->cases->len; i++)
        junit_case(cases, section, section->cases->pdata[i], &counts);
    if (counts.tests == 0 || (section->verdict >= VERDICT_INCONCLUSIVE && counts.failures == 0))
        verdict_case(cases, section, text->str, &counts);
    markup(out,
           "  <testsuite name=\"%s\" tests=\"%u\" failures=\"%u\" errors=\"%u\" skipped=\"%u\" "
           "time=\"0\">\n",
           section->title, counts.tests, counts.failures, counts.errors, counts.skipped);
    g_string_append(out, cases->str);
    markup(out, "    <system-out>%s</system-out>\n  </testsuite>\n", text->str);
    return counts;
}

void render_junit(GString *out, const Report *report, G_GNUC_UNUSED Screen screen) {
    g_autoptr(GString) suites = g_string_new(NULL);
    Counts all = {0};
    for (guint i = 0; i < report->sections->len; i++) {
        Counts counts = junit_suite(suites, report->sections->pdata[i]);
        all.tests += counts.tests;
        all.failures += counts.failures;
        all.errors += counts.errors;
    }
    g_string_append_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<testsuites name=\"gracesim %s\" tests=\"%u\" failures=\"%u\" errors=\"%u\" time=\"0\">\n"
        "%s</testsuites>\n",
        report->command, all.tests, all.failures, all.errors, suites->str);
}
