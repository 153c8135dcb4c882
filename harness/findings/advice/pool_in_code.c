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

PoolInCode pool_in_code(const Origins *origins, int bean) {
    const Scenario *scenario = origins->scenario;
    const char *name = scenario->model.beans[bean].name;
    const char *dot = strrchr(name, '.');
    Place source = scenario_source_of(scenario, name);
    return (PoolInCode){
        .holder = holder_of(scenario, bean),
        .class = gs_bean_in_force(&scenario->model, bean).type,
        .origin = origin_of(origins, source, NULL),
        .variable = as_identifier(origins->arena, dot ? dot + 1 : name),
        .has_variable = true,
        .kotlin = source.file && g_str_has_suffix(source.file, ".kt"),
    };
}
