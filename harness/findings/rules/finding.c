#include "harness/findings/rules/finding.h"

static const FindingRule rules[] = {
#define FINDING_ROW(kind, name, severity, reason, fix) {name, SEVERITY_##severity, reason, fix},
    FINDING_RULES(FINDING_ROW)
#undef FINDING_ROW
};

const FindingRule *finding_rule(FindingKind kind) { return &rules[kind]; }

bool finding_needs_verdict(FindingKind kind) {
    static const bool needs[FINDING_KIND_COUNT] = {
#define FINDING_NEEDS(kind, name, severity, reason, fix) [FINDING_##kind] = true,
        COMMAND_DOUBT_RULES(FINDING_NEEDS) RESULT_DOUBT_RULES(FINDING_NEEDS)
#undef FINDING_NEEDS
    };
    return needs[kind];
}

const char *severity_name(Severity severity) {
    // A doubt fails nothing, so among findings it is a note.
    static const char *const names[] = {"note", "note", "warning", "error"};
    return names[severity];
}

bool finding_kind_named(const char *name, Place place, FindingKind *kind, Diagnostic **error) {
    const char *names[FINDING_KIND_COUNT + 1] = {0};
    if (g_str_equal(name, "unresolved")) // as notes spell it
        name = rules[FINDING_SOURCE_NOT_UNDERSTOOD].name;
    for (int i = 0; i < FINDING_KIND_COUNT; i++) {
        if (g_str_equal(rules[i].name, name)) {
            *kind = i;
            return true;
        }
        names[i] = rules[i].name;
    }
    return fail_unknown(error, place, "rule", name, names);
}

static void finding_free(void *pointer) {
    Finding *finding = pointer;
    g_free(finding->subject);
    g_free((char *)finding->place.file);
    g_free(finding->message);
    g_free(finding->fix);
    g_free(finding->settled);
    g_free(finding);
}

GPtrArray *findings_new(void) { return g_ptr_array_new_with_free_func(finding_free); }

Finding *finding_add(GPtrArray *findings, FindingKind kind, const char *subject, Place place,
                     const char *format, ...) {
    Finding *finding = g_new(Finding, 1);
    place.file = g_strdup(place.file);
    va_list arguments;
    va_start(arguments, format);
    *finding =
        (Finding){kind, g_strdup(subject), place, .message = g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_ptr_array_add(findings, finding);
    return finding;
}

void finding_set_fix(Finding *finding, const char *format, ...) {
    g_free(finding->fix);
    va_list arguments;
    va_start(arguments, format);
    finding->fix = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

void findings_copy(GPtrArray *to, const GPtrArray *from) {
    for (guint i = 0; i < from->len; i++) {
        const Finding *old = from->pdata[i];
        Finding *copy = finding_add(to, old->kind, old->subject, old->place, "%s", old->message);
        copy->fix = g_strdup(old->fix);
        copy->is_note = old->is_note;
        copy->settled = g_strdup(old->settled);
    }
}

const char *finding_fix(const Finding *finding) {
    return finding->fix ? finding->fix : rules[finding->kind].fix;
}

bool findings_require_no_error(const GPtrArray *findings, Diagnostic **error) {
    for (guint i = 0; i < findings->len; i++) {
        const Finding *finding = findings->pdata[i];
        if (rules[finding->kind].severity == SEVERITY_ERROR)
            return fail_at(error, finding->place, "%s. %s", finding->message, finding_fix(finding));
    }
    return true;
}
