#include "reports/report.h"

#include "sim/gracesim.h"

Report *report_new(const char *command, Formats wanted) {
    Report *report = g_new(Report, 1);
    *report = (Report){
        .command = command,
        .wanted = wanted,
        .sections = g_ptr_array_new_with_free_func((GDestroyNotify)section_free),
        .json = json_pack("{si}", "version", 1),
    };
    return report;
}

void report_free(Report *report) {
    g_ptr_array_unref(report->sections);
    json_decref(report->json);
    g_free(report);
}

bool report_wants(const Report *report, Format format) { return (report->wanted >> format) & 1U; }

Section *report_section(Report *report, const char *title, const char *subtitle) {
    Section *section = section_new(title, subtitle);
    section->verbose = report->verbose;
    g_ptr_array_add(report->sections, section);
    return section;
}

json_t *report_list(Report *report, const char *key) {
    if (!json_object_get(report->json, key))
        json_object_set_new(report->json, key, json_array());
    return json_object_get(report->json, key);
}

void report_error(Report *report, const char *file, const char *message) {
    Section *section = report_section(report, file, NULL);
    section_verdict(section, VERDICT_ERROR, "Bad input: there is no result.");
    section_code(section, message);
    json_t *error = json_pack("{soso}", "file", json_text(file), "message", json_text(message));
    json_array_append_new(report_list(report, "errors"), error);
}

Verdict report_verdict(const Report *report) {
    Verdict worst = VERDICT_NONE;
    for (guint i = 0; i < report->sections->len; i++)
        worst = MAX(worst, ((Section *)report->sections->pdata[i])->verdict);
    return worst;
}

char *report_tally(const Report *report) {
    static const char *const words[] = {
        [VERDICT_PASS] = "passed",
        [VERDICT_UNCHECKED] = "asserted nothing",
        [VERDICT_INCONCLUSIVE] = "inconclusive",
        [VERDICT_FAIL] = "failed",
        [VERDICT_ERROR] = "had bad input",
    };
    int counts[G_N_ELEMENTS(words)] = {0};
    for (guint i = 0; i < report->sections->len; i++)
        counts[((Section *)report->sections->pdata[i])->verdict]++;
    GString *tally = g_string_new(NULL);
    for (Verdict verdict = VERDICT_PASS; verdict <= VERDICT_ERROR; verdict++)
        if (counts[verdict] > 0)
            g_string_append_printf(tally, "%s%d %s", tally->len ? ", " : "", counts[verdict],
                                   words[verdict]);
    return g_string_free(tally, FALSE);
}

void put_verdict(json_t *entry, Verdict verdict) {
    g_autofree char *name = g_ascii_strdown(verdict_label(verdict), -1);
    bool passed = verdict == VERDICT_PASS || verdict == VERDICT_UNCHECKED;
    json_object_update_new(entry, json_pack("{sb ss}", "passed", passed, "verdict", name));
}

json_t *json_text(const char *text) {
    if (!text)
        return json_null();
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *json_amount(int64_t amount) {
    return amount == GS_UNSET || amount >= GS_FOREVER ? json_null() : json_integer(amount);
}
