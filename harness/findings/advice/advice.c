#include "harness/findings/advice/parts.h"

#define EACH_CHANGE(change, tuning)                                                                \
    for (const GsChange *(change) = (tuning)->changes;                                             \
         (change) < (tuning)->changes + (tuning)->change_count; (change)++)

void advice_add(Advice *advice, const char *where, const char *language, const char *lines) {
    for (guint i = 0; i < advice->pastes->len; i++) {
        Paste *paste = &g_array_index(advice->pastes, Paste, i);
        if (g_str_equal(paste->where, where) && g_str_equal(paste->language, language)) {
            paste->lines = arena_printf(advice->origins->arena, "%s\n%s", paste->lines, lines);
            return;
        }
    }
    Paste paste = {where, language, lines};
    g_array_append_val(advice->pastes, paste);
}

static const char *key_of(const Advice *advice, const GsChange *change) {
    return arena_keep(advice->origins->arena,
                      gs_setting_key(advice->tuning->tuned, change->setting), g_free);
}

const GsChange *change_in_code(const Advice *advice, int bean, GsSettingKind kind) {
    EACH_CHANGE(change, advice->tuning)
    if (change->setting.kind == kind && change->setting.bean == bean &&
        g_str_has_prefix(key_of(advice, change), "beans."))
        return change;
    return NULL;
}

static const char *platform_line(const Scenario *scenario, bool of_grace) {
    const Deployment *files = scenario->deployment;
    const GsPlatformKind *kind = scenario->model.platform.kind;
    const char *line = NULL;
    if (files && files->platform.kind == kind)
        line = of_grace ? files->grace_line : files->pre_stop_line;
    if (!line)
        line = of_grace ? kind->grace_line : kind->pre_stop_line;
    return line ? line : "Allow {}s before SIGKILL.";
}

static void advise_on_platform(Advice *advice, const GsChange *change) {
    Arena *arena = advice->origins->arena;
    const Scenario *scenario = advice->origins->scenario;
    const Deployment *files = scenario->deployment;
    bool of_grace = change->setting.kind == GS_SETTING_GRACE;
    Place place = NOWHERE;
    if (files && of_grace)
        place = files->grace_file ? IN_FILE(files->grace_file) : files->grace_place;
    else if (files)
        place = files->pre_stop_place;
    const char *origin = origin_of(advice->origins, place, NULL);
    const char *where =
        arena_printf(arena, "For the %s (%s%s%s)", of_grace ? "platform" : "wait before SIGTERM",
                     scenario->model.platform.kind->name, origin ? ", " : "", origin ? origin : "");
    char *line =
        filled(platform_line(scenario, of_grace), number_word(change->value / GS_SECOND).text);
    advice_add(advice, where, "platform", arena_keep(arena, line, g_free));
}

GArray *advice_for(const Origins *origins, const Facts *facts, const GsTuning *tuning) {
    Advice advice = {origins, facts, tuning, arena_array_of(origins->arena, sizeof(Paste))};
    EACH_CHANGE(change, tuning) {
        const char *key = key_of(&advice, change);
        if (change->setting.kind >= GS_SETTING_CONSUMER_STOP)
            advise_on_consumer(&advice, change);
        else if (!g_str_has_prefix(key, "beans.") && !g_str_has_prefix(key, "platform."))
            advise_on_property(&advice, key,
                               arena_keep(origins->arena, tuned_value(tuning, change), g_free));
    }
    for (int bean = 0; bean < (int)tuning->tuned->bean_count; bean++)
        if (gs_bean_is(&tuning->tuned->beans[bean], GS_HAS_POOL_SETTINGS))
            advise_on_pool(&advice, bean);
        else if (gs_bean_is(&tuning->tuned->beans[bean], GS_SCHEDULES))
            advise_on_scheduler(&advice, bean);
    EACH_CHANGE(change, tuning)
    if (g_str_has_prefix(key_of(&advice, change), "platform."))
        advise_on_platform(&advice, change);
    return advice.pastes;
}
