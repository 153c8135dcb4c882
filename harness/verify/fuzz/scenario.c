// A scenario, and after each NUL an override. What the reader accepts, the simulator must survive.
#include <string.h>

#include "harness/scenario/scenario.h"
#include "harness/verify/fuzz/fuzz.h"
#include "sim/gracesim.h"

enum { MAX_EVENTS = 5000, MOST_OVERRIDES = 8 };

// These keys would have the reader open the host's files; their readers have targets of their own.
static bool names_a_file(const uint8_t *data, size_t size) {
    static const char *const keys[] = {"extends", "config", "from"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (memmem(data, size, keys[i], strlen(keys[i])))
            return true;
    return false;
}

static void simulate(const Scenario *scenario, const Diagnostic *error) {
    g_assert_true(!scenario != !error);
    if (!scenario || !scenario_require_durations(scenario, NULL))
        return;
    GsRunOptions options = {gs_or(scenario->model.stop.at, 0), 1, scenario->history, MAX_EVENTS,
                            true};
    GsResult result;
    if (gs_run(&scenario->model, options, &result) == GS_OK)
        gs_result_clear(&result);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (names_a_file(data, size))
        return 0;
    g_autoptr(Arena) arena = arena_new();
    char *text = memcpy(ARENA_NEW(arena, char, size + 1), data, size);
    Override set[MOST_OVERRIDES];
    size_t count = 0;
    for (size_t at = strlen(text) + 1; at < size && count < MOST_OVERRIDES;
         at += strlen(text + at) + 1)
        count += override_parse(arena, text + at, &set[count], NULL);
    g_autoptr(Diagnostic) error = NULL;
    g_autoptr(Scenario) scenario =
        scenario_parse("fuzz.yaml", text, strlen(text), (Overrides){set, count}, &error);
    simulate(scenario, error);
    for (size_t i = 0; scenario && i < scenario->variant_count; i++) {
        g_autoptr(Diagnostic) refusal = NULL;
        g_autoptr(Scenario) variant = scenario_vary(scenario, scenario->variants[i].set, &refusal);
        simulate(variant, refusal);
    }
    return 0;
}
