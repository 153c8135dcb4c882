#include "harness/live/probe/process/family.h"

#include <stdlib.h>
#include <string.h>

char *process_file(pid_t pid, const char *name) {
    g_autofree char *path = g_strdup_printf("/proc/%d/%s", pid, name);
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) ? g_strdup(text) : NULL;
}

static pid_t parent_of(pid_t pid) {
    static const char LABEL[] = "\nPPid:";
    g_autofree char *status = process_file(pid, "status");
    const char *field = status ? strstr(status, LABEL) : NULL;
    return field ? (pid_t)strtol(field + strlen(LABEL), NULL, 10) : 0;
}

GArray *children_of(pid_t parent) {
    GArray *children = g_array_new(FALSE, FALSE, sizeof(pid_t));
    g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
    for (const char *name; processes && (name = g_dir_read_name(processes));) {
        pid_t pid = (pid_t)strtol(name, NULL, 10);
        if (pid > 0 && parent_of(pid) == parent)
            g_array_append_val(children, pid);
    }
    return children;
}
