// Tuned settings in the syntax of the files that they belong in.
#include "reports/views/tune.h"

// The setter for a bean's setting, with {} for its value in milliseconds or as a flag.
static const char *setter_of(GsSettingKind kind, const GsBean *bean) {
    if (kind == GS_SETTING_ON_DESTROY)
        return "awaitTermination({}, TimeUnit.MILLISECONDS)";
    if (kind == GS_SETTING_EXECUTE_DELAYED)
        return "setExecuteExistingDelayedTasksAfterShutdownPolicy({})";
    if (gs_bean_is(bean, GS_THREAD_PER_TASK))
        return "setTaskTerminationTimeout({})";
    if (kind == GS_SETTING_AWAIT)
        return "setWaitForTasksToCompleteOnShutdown({})";
    return "setAwaitTerminationMillis({})";
}

static void append_java(GString *java, const GsScenario *scenario, const GsChange *change) {
    GsBean bean = gs_bean_in_force(scenario, change->setting.bean);
    Word value = change->is_flag ? change_word(change, change->value) : number_word(change->value);
    g_autofree char *call = filled(setter_of(change->setting.kind, &bean), value.text);
    g_autofree char *name = printable(bean.name, false);
    if (change->setting.kind == GS_SETTING_ON_DESTROY)
        append_item(java, "\n", "%s.shutdown(); // with the next line, as its owner's @PreDestroy",
                    name);
    append_item(java, "\n", "%s.%s;", name, call);
    if (bean.role != GS_APPLICATION_BEAN)
        append_item(java, " ", "// in a customizer bean for Boot's own %s",
                    bean.role == GS_BOOT_SCHEDULER ? "scheduler" : "executor");
}

static void add_part(Section *section, const char *title, const GString *lines) {
    if (lines->len > 0) {
        section_heading(section, DEPTH_MAIN, "%s", title);
        section_code(section, lines->str);
    }
}

static void add_grace(Section *section, const GsPlatformKind *kind, GsDuration grace) {
    section_heading(section, DEPTH_MAIN, "For the platform (%s)", kind->name);
    if (!kind->grace_line) {
        section_text(section, TONE_PLAIN, "Allow %s before SIGKILL.", setting_word(grace).text);
        return;
    }
    g_autofree char *line = filled(kind->grace_line, number_word(grace / GS_SECOND).text);
    section_code(section, line);
}

void add_lines_to_paste(Section *section, const GsScenario *scenario, const GsTuning *tuning) {
    g_autoptr(GString) properties = g_string_new(NULL);
    g_autoptr(GString) java = g_string_new(NULL);
    GsDuration grace = GS_FOREVER;
    for (size_t i = 0; i < tuning->change_count; i++) {
        const GsChange *change = &tuning->changes[i];
        g_autofree char *key = gs_setting_key(scenario, change->setting);
        if (change->setting.kind == GS_SETTING_GRACE)
            grace = change->value;
        else if (g_str_has_prefix(key, "beans."))
            append_java(java, scenario, change);
        else
            append_item(properties, "\n", "%s=%s", key, change_word(change, change->value).text);
    }
    add_part(section, "For application.properties", properties);
    add_part(section, "For the Java configuration", java);
    if (grace < GS_FOREVER)
        add_grace(section, scenario->platform.kind, grace);
}
