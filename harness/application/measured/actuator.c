#include "harness/application/measured/actuator.h"

#include <string.h>

#include "harness/application/spring/beans.h"

static const char *const GROUPS[] = {"cron", "fixedRate", "fixedDelay", "custom", NULL};
static const char *const TRIGGERS[] = {"cron", "fixed-rate", "fixed-delay", NULL};
enum { CRON, CUSTOM = 3 };

json_t *json_from_text(const char *path, const char *text, Diagnostic **error) {
    json_error_t problem;
    json_t *json = json_loads(text, 0, &problem);
    if (!json)
        fail_at(error, (Place){path, MAX(problem.line, 1), MAX(problem.column, 0)},
                "this is not JSON: %s", problem.text);
    return json;
}

bool is_task_list(const json_t *reply) {
    for (const char *const *group = GROUPS; *group; group++)
        if (json_is_array(json_object_get(reply, *group)))
            return true;
    return false;
}

bool target_of(Arena *arena, const json_t *entry, const char **class, const char **method) {
    const char *target =
        json_string_value(json_object_get(json_object_get(entry, "runnable"), "target"));
    if (!target)
        return false;
    // A lambda or an object's default text ends in an address, which differs in every run.
    char *name = arena_strdup(arena, target);
    char *generated = strstr(name, "$$");
    const size_t stable = generated ? (size_t)(generated - name) : strcspn(name, "@");
    const char *last = strrchr(target, '.');
    const bool has_method =
        last && !strchr(last, '@') && g_ascii_islower(last[1]) && !strstr(target, "$$Lambda");
    name[has_method ? MIN(stable, (size_t)(last - target)) : stable] = '\0';
    *class = g_strdelimit(name, "$", '.');
    *method = has_method ? arena_strdup(arena, last + 1) : NULL;
    return true;
}

static bool has_trigger(const Item *task) {
    for (const char *const *trigger = TRIGGERS; *trigger; trigger++)
        if (key_named(task, *trigger))
            return true;
    return false;
}

// Of those not yet claimed, the one that the sources make most likely.
static Item *task_for(const GPtrArray *unclaimed, const char *class, const char *method,
                      const char *trigger) {
    Item *best = NULL;
    int best_rank = -1;
    EACH(Item, task, unclaimed) {
        if (g_strcmp0(task->method, method) != 0 || (g_strcmp0(task->declaring_class, class) != 0 &&
                                                     g_strcmp0(task->bean_class, class) != 0))
            continue;
        const int rank = 2 * (!task->left_out || task->unresolved) + !!key_named(task, trigger);
        if (rank > best_rank) {
            best = task;
            best_rank = rank;
        }
    }
    return best;
}

static Item *new_task(Inventory *inventory, const char *path, const char *class,
                      const char *method) {
    const char *dot = strrchr(class, '.');
    const char *bean = default_bean_name(inventory->arena, dot ? dot + 1 : class);
    Item *task = item_add(inventory, inventory->tasks,
                          arena_printf(inventory->arena, "%s.%s", bean, method ? method : "run"),
                          IN_FILE(path));
    task->declaring_class = task->bean_class = class;
    task->method = method;
    return task;
}

static bool set_trigger(Inventory *inventory, Item *task, int group, const json_t *entry) {
    for (int other = 0; TRIGGERS[other]; other++)
        if (other != group)
            key_remove(task, TRIGGERS[other]);
    const char *expression = json_string_value(json_object_get(entry, "expression"));
    const json_t *interval = json_object_get(entry, "interval");
    const json_t *initial_delay = json_object_get(entry, "initialDelay");
    if ((group == CRON ? !expression : !json_is_integer(interval)) ||
        (initial_delay && !json_is_integer(initial_delay)))
        return false;
    const json_int_t delay = json_integer_value(initial_delay);
    key_set(inventory, task, TRIGGERS[group],
            group == CRON ? datum_text(inventory->arena, expression)
                          : datum_duration(inventory->arena, json_integer_value(interval)));
    key_remove(task, "initial-delay");
    if (group != CRON)
        key_remove(task, "zone");
    else if (task->place.line == 0)
        key_set(inventory, task, "zone", NULL)->comment = "the actuator does not tell";
    if (delay > 0)
        key_set(inventory, task, "initial-delay", datum_duration(inventory->arena, delay));
    return true;
}

static bool read_entry(Inventory *inventory, GPtrArray *unclaimed, const char *path, int group,
                       const json_t *entry) {
    const char *class;
    const char *method;
    if (!target_of(inventory->arena, entry, &class, &method))
        return false;
    Item *task = group == CUSTOM ? NULL : task_for(unclaimed, class, method, TRIGGERS[group]);
    if (task)
        g_ptr_array_remove(unclaimed, task);
    else
        task = new_task(inventory, path, class, method);
    item_restore(inventory, task);
    if (group == CUSTOM)
        item_unresolved(inventory, task, "its trigger is a class of its own");
    return group == CUSTOM || set_trigger(inventory, task, group, entry);
}

bool actuator_read(Inventory *inventory, const char *path, const char *text, Diagnostic **error) {
    g_autoptr(json_t) reply = json_from_text(path, text, error);
    const Place start = {.file = path, .line = 1};
    if (!is_task_list(reply))
        return fail_at(error, start, "this is not a reply of /actuator/scheduledtasks");
    GPtrArray *unclaimed = list_new(inventory->arena);
    EACH(Item, task, inventory->tasks) {
        if (has_trigger(task))
            g_ptr_array_add(unclaimed, task);
    }
    for (int group = 0; GROUPS[group]; group++) {
        const json_t *entries = json_object_get(reply, GROUPS[group]);
        for (size_t i = 0; i < json_array_size(entries); i++)
            if (!read_entry(inventory, unclaimed, path, group, json_array_get(entries, i)))
                return fail_at(error, start,
                               "entry %zu of \"%s\" needs a target, and an expression or times in "
                               "whole milliseconds",
                               i + 1, GROUPS[group]);
    }
    EACH(Item, task, unclaimed) {
        if (task->left_out && !task->unresolved)
            continue;
        item_restore(inventory, task);
        task->left_out = "the actuator does not list it";
    }
    return true;
}
