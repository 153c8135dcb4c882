#include "harness/deployment/process/paketo.h"

bool paketo_launches(const Reading *reading, const char *program) {
    const GPtrArray *environment = reading->deployment->launch.environment;
    bool shows = reading->start.by_buildpack;
    for (guint i = 0; i < environment->len; i++)
        shows |= g_str_has_prefix(((const Entry *)environment->pdata[i])->name, "BPL_");
    return g_str_has_prefix(program, "/cnb/") || g_str_equal(program, "launcher") ||
           (shows && !reading->start.entrypoint);
}

static void join_variable(Reading *reading, const Entry *added, const char *name, bool in_front) {
    const Entry *own = get_variable(reading, name);
    const char *value = added->value;
    if (own && value)
        value = own->value ? arena_printf(reading->arena, "%s %s", in_front ? value : own->value,
                                          in_front ? own->value : value)
                           : NULL;
    set_variable(reading, name, value, added->place);
}

void paketo_set_variables(Reading *reading) {
    const GArray *changes = reading->start.at_launch;
    for (guint i = 0; i < changes->len; i++) {
        const Entry *change = &g_array_index(changes, Entry, i);
        bool prepends = g_str_has_prefix(change->via, "BPE_PREPEND_");
        if (prepends || g_str_has_prefix(change->via, "BPE_APPEND_"))
            join_variable(reading, change, change->name, prepends);
        else
            set_variable(reading, change->name, change->value, change->place);
    }
    if (get_variable(reading, "JAVA_OPTS"))
        join_variable(reading, get_variable(reading, "JAVA_OPTS"), "JAVA_TOOL_OPTIONS", false);
}
