#include "reports/views/subject.h"

char *subject_title(const Subject *subject) {
    if (subject->variant)
        return g_strdup_printf("%s [%s]", subject->scenario->name, subject->variant);
    return g_strdup(subject->scenario->name);
}

char *subject_setup(const Subject *subject) {
    const GsScenario *scenario = subject->scenario;
    GsDuration grace = gs_platform_deadlines(&scenario->platform).grace;
    GString *setup = g_string_new(NULL);
    g_string_printf(
        setup, "Boot %s (Framework %s), %s, grace %s", version_word(scenario->spring.boot).text,
        version_word(gs_framework_of(scenario->spring.boot)).text, scenario->platform.kind->name,
        grace < GS_FOREVER ? duration_word(grace).text : "unlimited");
    if (scenario->platform.pre_stop > 0)
        append_item(setup, ", ", "preStop %s", duration_word(scenario->platform.pre_stop).text);
    return g_string_free(setup, FALSE);
}

Section *subject_section(Report *report, const Subject *subject, const char *when) {
    g_autofree char *title = subject_title(subject);
    g_autofree char *setup = subject_setup(subject);
    g_autofree char *subtitle = g_strjoin(", ", setup, when, NULL);
    Section *section = report_section(report, title, subtitle);
    g_autofree char *folder = g_path_get_dirname(subject->file);
    section->folder = printable(folder, false);
    if (subject->scenario->description) {
        g_autofree char *description = unwrapped(subject->scenario->description);
        section_text(section, TONE_PLAIN, "%s", description);
    }
    return section;
}

json_t *subject_json(const Subject *subject) {
    const GsScenario *scenario = subject->scenario;
    json_t *entry =
        json_pack("{so so ss ss s{ss so}}", "name", json_text(scenario->name), "variant",
                  json_text(subject->variant), "boot", version_word(scenario->spring.boot).text,
                  "framework", version_word(gs_framework_of(scenario->spring.boot)).text,
                  "platform", "kind", scenario->platform.kind->name, "grace_ms",
                  json_amount(gs_platform_deadlines(&scenario->platform).grace));
    put_doubts(entry, subject->doubts);
    return entry;
}

char *replay_command(const Subject *subject, GsInstant stop_at, GsLife life) {
    GString *command = g_string_new(NULL);
    g_string_printf(command, "gracesim run %s --at %s", subject->arguments,
                    duration_word(stop_at).text);
    if (life != GS_NONE)
        append_item(command, " ", "--life %s", life_word(life).text);
    return g_string_free(command, FALSE);
}
