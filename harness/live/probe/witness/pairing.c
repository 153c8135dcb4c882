#include "harness/live/probe/witness/pairing.h"

#include <string.h>

// From the surest to the weakest.
typedef enum { BY_NAME, BY_FILE_AND_METHOD, BY_METHOD, BY_TRIGGER, BY_FILE, BY_NOTHING } Likeness;

static const char *source_of(const Scenario *scenario, int task) {
    return node_text(
        node_at(scenario->tree, "tasks", scenario->model.tasks[task].name, "source", NULL));
}

bool names_a_method(const Scenario *scenario, int task) {
    const GsTask *own = &scenario->model.tasks[task];
    return source_of(scenario, task) || strchr(own->name, '.') || own->trigger == GS_REQUEST;
}

// A second schedule or an overload ends in -2.
static char *plain_name(const char *name) {
    const char *dash = strrchr(name, '-');
    const bool numbered = dash && dash[1] && !dash[1 + strspn(dash + 1, "0123456789")];
    return numbered ? g_strndup(name, (size_t)(dash - name)) : g_strdup(name);
}

// The source is a path and a line, and the agent knows the path from the package on.
static bool is_in_file(const char *source, const Seen *seen) {
    const char *file = text_at(seen->entry, "source");
    const char *found = source && file ? g_strrstr(source, file) : NULL;
    return found && (found == source || found[-1] == '/') && strchr(":", found[strlen(file)]);
}

static Likeness likeness(const Scenario *scenario, int task, const Seen *seen) {
    const GsTask *own = &scenario->model.tasks[task];
    g_autofree char *name = plain_name(own->name);
    const char *dot = strrchr(name, '.');
    const bool same_method = text_is(seen->entry, "method", dot ? dot + 1 : name);
    const bool same_file = is_in_file(source_of(scenario, task), seen);
    if (g_ascii_strcasecmp(name, seen->name) == 0)
        return BY_NAME;
    if (same_method && (same_file || !dot))
        return same_file ? BY_FILE_AND_METHOD : BY_METHOD;
    if (own->trigger == GS_REQUEST)
        return seen->serves_requests ? BY_TRIGGER : BY_NOTHING;
    return same_file && !seen->serves_requests ? BY_FILE : BY_NOTHING;
}

// Both sides of the weakest likeness must be alone in their file, among those that are left.
static bool is_only_one_left(const Witness *witness, const Scenario *scenario, int task,
                             const Seen *seen) {
    EACH(const Seen, other, witness->tasks) {
        const Likeness own = other == seen ? BY_NOTHING : likeness(scenario, task, other);
        bool is_taken = false;
        for (int each = 0; own == BY_FILE && each < (int)scenario->model.task_count; each++)
            is_taken |= likeness(scenario, each, other) < BY_FILE;
        if (own != BY_NOTHING && !is_taken)
            return false;
    }
    return true;
}

GPtrArray *methods_of_task(const Witness *witness, const Scenario *scenario, int task) {
    GPtrArray *methods = list_new(witness->arena);
    EACH(const Seen, seen, witness->tasks) {
        const Likeness own = likeness(scenario, task, seen);
        bool is_best = own != BY_NOTHING;
        // One class that is built as several beans is one method to the agent.
        for (int other = 0;
             is_best && own > BY_FILE_AND_METHOD && other < (int)scenario->model.task_count;
             other++)
            is_best = likeness(scenario, other, seen) >= own;
        if (is_best && (own != BY_FILE || is_only_one_left(witness, scenario, task, seen)))
            g_ptr_array_add(methods, (void *)seen);
    }
    return methods;
}

int64_t first_start_of(const Witness *witness, const GPtrArray *methods) {
    int64_t first = GS_FOREVER;
    EACH(const Seen, seen, methods) {
        first = MIN(first, gs_or(witness_time(witness, seen->entry, "first_start_ms"), GS_FOREVER));
    }
    return first == GS_FOREVER ? GS_UNSET : first;
}
