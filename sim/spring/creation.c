// The order in which Spring creates the beans.
#include "sim/spring/context.h"

typedef struct {
    const GsScenario *scenario;
    GsCreated *when;
    bool *created;
    int *order;
    size_t count;
} Creation;

static void create(Creation *creation, int bean) {
    if (creation->created[bean])
        return;
    creation->created[bean] = true;
    GsIndexes needs = creation->scenario->beans[bean].depends_on;
    for (size_t i = 0; i < needs.count; i++)
        create(creation, needs.items[i]);
    creation->order[creation->count++] = bean;
}

static void create_group(Creation *creation, GsCreated when) {
    for (int bean = 0; bean < (int)creation->scenario->bean_count; bean++) {
        // Boot places its own pools, unless the scenario does.
        bool boots = creation->scenario->beans[bean].role != GS_APPLICATION_BEAN;
        if (creation->when[bean] == when && !(boots && when == GS_CREATED_IN_ORDER))
            create(creation, bean);
    }
}

static void create_boots(Creation *creation, GsBeanRole role) {
    for (int bean = 0; bean < (int)creation->scenario->bean_count; bean++)
        if (creation->scenario->beans[bean].role == role &&
            creation->when[bean] == GS_CREATED_IN_ORDER)
            create(creation, bean);
}

static bool serves_requests(const GsScenario *scenario) {
    for (size_t task = 0; task < scenario->task_count; task++)
        if (scenario->tasks[task].trigger == GS_REQUEST)
            return true;
    return false;
}

int *gs_creation_order(const GsScenario *scenario) {
    g_autofree bool *created = g_new0(bool, scenario->bean_count);
    g_autofree GsCreated *when = g_new(GsCreated, scenario->bean_count);
    for (int bean = 0; bean < (int)scenario->bean_count; bean++)
        when[bean] = gs_bean_in_force(scenario, bean).created;
    Creation creation = {scenario, when, created, g_new(int, scenario->bean_count), 0};
    create_group(&creation, GS_CREATED_FIRST);
    if (gs_rule_holds(scenario->spring.rules, GS_RULE_EXECUTOR_CREATED_FIRST))
        create_boots(&creation, GS_BOOT_EXECUTOR);
    create_group(&creation, GS_CREATED_EARLY);
    create_group(&creation, GS_CREATED_IN_ORDER);
    create_group(&creation, GS_CREATED_LATE);
    // Only the pooled executor is lazy, and Spring MVC asks for that one too.
    if (gs_uses_virtual_threads(scenario) || serves_requests(scenario))
        create_boots(&creation, GS_BOOT_EXECUTOR);
    create_boots(&creation, GS_BOOT_SCHEDULER);
    create_boots(&creation, GS_BOOT_EXECUTOR);
    create_group(&creation, GS_CREATED_LAST);
    return creation.order;
}
