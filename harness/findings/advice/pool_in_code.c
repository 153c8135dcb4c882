#include "harness/findings/advice/pool_in_code.h"

#include <string.h>

#include "harness/findings/advice/snippet.h"

static PoolHolder holder_of(const Scenario *scenario, int index) {
    const GsBean *bean = &scenario->model.beans[index];
    if (bean->role != GS_APPLICATION_BEAN)
        return scenario->bean_places[index].file ? HELD_AS_BEAN : HELD_BY_BOOT;
    if (g_str_equal(bean->name, "fallbackExecutor") || g_str_equal(bean->name, "fallbackScheduler"))
        return HELD_BY_SPRING;
    return gs_bean_is(bean, GS_JDK_EXECUTOR) ? HELD_IN_FIELD : HELD_AS_BEAN;
}

static const PoolFact *fact_named(const Facts *facts, const char *name) {
    for (guint i = 0; facts && i < facts->pools->len; i++) {
        const PoolFact *fact = facts->pools->pdata[i];
        if (!fact->absence.reason && g_str_equal(fact->name, name))
            return fact;
    }
    return NULL;
}

// Of a `var`, the facts have only the type that its method returns.
static bool is_local_with_setters(const PoolFact *fact) {
    for (int i = 0; fact->home == POOL_IS_BEAN && i < POOL_SETTING_COUNT; i++)
        if (fact->settings[i].kind != GIVEN_NOTHING)
            return true;
    return false;
}

static void learn_from(PoolInCode *code, const PoolFact *fact) {
    static const PoolHolder holders[] = {
        [POOL_IS_BEAN] = HELD_AS_BEAN,       [POOL_IS_BOOTS] = HELD_BY_BOOT,
        [POOL_IS_FALLBACK] = HELD_BY_SPRING, [POOL_IN_FIELD] = HELD_IN_FIELD,
        [POOL_IN_METHOD] = HELD_IN_FIELD,    [POOL_IS_THREAD] = HELD_AS_THREAD};
    code->holder = holders[fact->home];
    static const struct {
        const char *constructed;
        PoolHolder holder;
    } stand_ins[] = {{"Timer", HELD_AS_TIMER},
                     {"launch", HELD_AS_JOB},
                     {"CoroutineScope", HELD_AS_SCOPE},
                     {"Job", HELD_AS_PARENT},
                     {"Future", HELD_AS_FUTURE}};
    for (size_t i = 0; i < G_N_ELEMENTS(stand_ins); i++)
        if (g_strcmp0(fact->constructed, stand_ins[i].constructed) == 0)
            code->holder = stand_ins[i].holder;
    code->static_in = fact->home == POOL_IN_FIELD && !fact->bean ? fact->owner_class : NULL;
    if (g_strcmp0(fact->constructed, POOL_CLASSES[CLASS_TASK_SCHEDULER]) == 0)
        code->class = GS_TASK_SCHEDULER;
    else if (g_strcmp0(fact->constructed, POOL_CLASSES[CLASS_TASK_EXECUTOR]) == 0)
        code->class = GS_TASK_EXECUTOR;
    code->has_variable = fact->variable && fact->home != POOL_IN_METHOD;
    code->declared =
        code->has_variable && !is_local_with_setters(fact) ? fact->variable_type : NULL;
    if (fact->variable)
        code->variable = fact->variable;
    code->moves = code->static_in || fact->is_wrapped;
    if (fact->is_wrapped) {
        code->holder = HELD_IN_FIELD;
        code->has_variable = false;
        code->declared = NULL;
    }
}

PoolInCode pool_in_code(const Origins *origins, const Facts *facts, int bean) {
    const Scenario *scenario = origins->scenario;
    const char *name = scenario->model.beans[bean].name;
    const char *dot = strrchr(name, '.');
    Place source = scenario_source_of(scenario, name);
    PoolInCode code = {
        .holder = holder_of(scenario, bean),
        .class = gs_bean_in_force(&scenario->model, bean).type,
        .origin = origin_of(origins, source, NULL),
        .variable = as_identifier(origins->arena, dot ? dot + 1 : name),
        .has_variable = true,
        .kotlin = source.file && g_str_has_suffix(source.file, ".kt"),
    };
    const PoolFact *fact = fact_named(facts, name);
    if (fact)
        learn_from(&code, fact);
    return code;
}
