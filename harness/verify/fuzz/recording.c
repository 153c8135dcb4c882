// Any text as a recording. It is refused with a cause, or laid over the facts twice and written.
#include "harness/application/recording/recording.h"

#include "harness/application/entries/entries.h"
#include "harness/support/times.h"
#include "harness/verify/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Diagnostic) error = NULL;
    const json_t *file = recording_parse(arena, "life.json", (const char *)data, size, &error);
    const Life *life =
        file ? life_choose(arena, "life.json", file, (ContextWish){0}, &error) : NULL;
    g_assert_true((life == NULL) == (error != NULL));
    if (!life)
        return 0;
    Facts *facts = facts_new(arena);
    for (int again = 0; again <= 1; again++)
        recording_lay_over(
            life, facts,
            (Surroundings){.boot = {3, 5, 0}, .sources = again ? list_new(arena) : NULL});
    Inventory *inventory = inventory_new(arena);
    entries_write(facts, inventory);
    EACH(const Item, task, inventory->tasks) {
        g_assert_true(task->takes >= 0 && task->takes <= MAX_DURATION);
        g_assert_true((task->takes > 0) == (task->takes_from != NULL));
    }
    return 0;
}
