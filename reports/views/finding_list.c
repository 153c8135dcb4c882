// The head of an explanation: its verdict, the findings, and what is switched off.
#include "reports/views/explain.h"

enum { MOST_FINDINGS_OF_A_KIND = 5 };

static const ShownFinding *finding_at(const Explanation *explanation, guint index) {
    return &g_array_index(explanation->findings, ShownFinding, index);
}

static void add_cases(Section *section, const Explanation *explanation) {
    for (guint i = 0; i < explanation->findings->len; i++) {
        const ShownFinding *finding = finding_at(explanation, i);
        g_autofree char *name = g_strjoin(": ", finding->rule, finding->subject, NULL);
        g_autofree char *failure = g_strdup_printf("%s. %s", finding->message, finding->fix);
        if (finding->is_serious)
            section_case(section, name, finding->waived_because ? NULL : failure, NULL);
    }
}

void add_explanation_verdict(Section *section, const Explanation *explanation) {
    int serious = 0;
    int waived = 0;
    int notes = 0;
    for (guint i = 0; i < explanation->findings->len; i++) {
        const ShownFinding *finding = finding_at(explanation, i);
        if (!finding->is_doubt)
            ++*(finding->waived_because ? &waived : finding->is_serious ? &serious : &notes);
    }
    g_autoptr(GString) summary =
        g_string_new(serious ? count_word(serious, "finding").text : "no finding");
    g_string_append(summary, " to act on");
    if (notes)
        append_item(summary, ", ", "%s", count_word(notes, "note").text);
    if (waived)
        append_item(summary, ", ", "%d waived", waived);
    Verdict strictly = serious ? VERDICT_FAIL : VERDICT_PASS;
    section_verdict(section, explanation->strict ? strictly : VERDICT_NONE, "%s", summary->str);
    if (explanation->strict)
        add_cases(section, explanation);
    if (explanation->strict && !serious)
        section_case(section, "no warnings", NULL, NULL);
}

void add_switched_off_count(Section *section, const Explanation *explanation) {
    const GArray *tasks = explanation->switched_off;
    int64_t by_profile = 0;
    for (guint i = 0; tasks && i < tasks->len; i++)
        by_profile += g_array_index(tasks, SwitchedOff, i).by_profile;
    int64_t others = tasks ? tasks->len - by_profile : 0;
    g_autofree char *profiles = g_strjoinv(", ", (char **)explanation->profiles);
    if (by_profile > 0)
        section_text(section, TONE_WARNING,
                     "The profiles in force (%s) switch off %s; make sure that they are "
                     "production's.",
                     profiles, count_word(by_profile, "task").text);
    if (others > 0)
        section_text(section, TONE_PLAIN, "Properties and other conditions switch off %s.",
                     count_word(others, by_profile ? "more task" : "task").text);
}

// Findings of one rule stand together, and share their heading and their reason.
static guint end_of_kind(const Explanation *explanation, guint first) {
    const ShownFinding *a = finding_at(explanation, first);
    guint end = first + 1;
    while (end < explanation->findings->len && finding_at(explanation, end)->rule == a->rule &&
           !finding_at(explanation, end)->waived_because == !a->waived_because)
        end++;
    return end;
}

static void add_kind(Section *section, const ShownFinding *first, guint count) {
    guint shown = section->verbose ? count : MIN(count, MOST_FINDINGS_OF_A_KIND);
    for (const ShownFinding *finding = first; finding < first + shown; finding++) {
        const char *because = finding->waived_because;
        bool is_last = finding == first + shown - 1;
        section_text(section, finding->is_serious && !because ? TONE_WARNING : TONE_PLAIN, "%s%s%s",
                     finding->origin ? finding->origin : "", finding->origin ? ": " : "",
                     finding->message);
        if (is_last && shown < count)
            section_text(section, TONE_QUIET, "and %u more; --verbose lists them", count - shown);
        if (is_last && !because)
            section_text(section, TONE_QUIET, "Why: %s", finding->reason);
        if (because)
            section_text(section, TONE_QUIET, "Because: %s", because);
        else if (is_last || !g_str_equal(finding[1].fix, finding->fix))
            section_text(section, TONE_PLAIN, "Fix: %s", finding->fix);
    }
}

void add_findings(Section *section, const Explanation *explanation) {
    for (guint first = 0, end = 0; first < explanation->findings->len; first = end) {
        const ShownFinding *finding = finding_at(explanation, first);
        end = end_of_kind(explanation, first);
        if (finding->is_doubt)
            continue;
        section_heading(section, DEPTH_MAIN, "%s: %s",
                        finding->waived_because ? "waived" : finding->severity, finding->rule);
        add_kind(section, finding, end - first);
    }
}
