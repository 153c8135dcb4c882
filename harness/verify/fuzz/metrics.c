// Any text as a task list, a scrape, a metric, a query's result or a log. A duration that comes of
// it is in range and has an origin.
#include "harness/application/measured/actuator.h"
#include "harness/application/measured/durations.h"
#include "harness/support/times.h"
#include "harness/verify/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autofree char *text = g_strndup((const char *)data, size);
    g_autoptr(Arena) arena = arena_new();
    Inventory *inventory = inventory_new(arena);
    Item *known = item_add(inventory, inventory->tasks, "job.run", NOWHERE);
    known->declaring_class = known->bean_class = "a.Job";
    known->method = "run";
    key_set(inventory, known, "fixed-delay", datum_duration(inventory->arena, 1000));
    GPtrArray *patterns = list_new(arena);
    g_ptr_array_add(patterns, &(LogPatterns){NULL, "start {task}", "end {task}"});
    g_autoptr(GPtrArray) warnings = warnings_new();
    actuator_read(inventory, "saved", text, NULL);
    durations_read(&(Measurements){inventory, "saved", NULL, patterns, warnings, NULL}, text);
    EACH(const Item, task, inventory->tasks) {
        g_assert_true(task->takes >= 0 && task->takes <= MAX_DURATION);
        g_assert_true((task->takes > 0) == (task->takes_from != NULL));
    }
    return 0;
}
