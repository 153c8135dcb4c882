// Writing the knobs' values into a scenario, and listing them as changes.
#include "sim/analysis/tune/knobs.h"
#include "sim/spring/beans.h"

void gs__knobs_reset(GsKnobs *knobs) {
    knobs->turned = knobs->original;
    knobs->turned.beans = knobs->beans;
    for (size_t bean = 0; bean < knobs->original.bean_count; bean++)
        knobs->beans[bean] = knobs->original.beans[bean];
    knobs->turned.tasks = knobs->tasks;
    for (size_t task = 0; task < knobs->original.task_count; task++) {
        knobs->tasks[task] = knobs->original.tasks[task];
        if (knobs->tasks[task].consumer == NULL)
            continue;
        GsConsumer *consumer = &knobs->consumers[task];
        *consumer = *knobs->tasks[task].consumer;
        knobs->tasks[task].consumer = consumer;
        knobs->beans[consumer->bean].library.consumer = consumer;
    }
    g_ptr_array_set_size(knobs->lists, 0);
}

static bool is_change(const GsKnobs *knobs, const int64_t *values, size_t index) {
    const GsKnob *knob = &knobs->knobs[index];
    if (knob->setting.kind == GS_SETTING_ON_DESTROY)
        return knob->role == GS_KNOB_BUDGET && values[knob->choice];
    return values[index] != knob->before;
}

static GsActions shortened(GsKnobs *knobs, GsActions actions, GsHeadroom headroom) {
    GsAction *items = g_memdup2(actions.items, actions.count * sizeof *items);
    g_ptr_array_add(knobs->lists, items);
    for (size_t i = 0; i < actions.count; i++)
        items[i].period = gs__without_headroom(headroom, items[i].period);
    return (GsActions){items, actions.count};
}

static void turn_jdk_await(GsKnobs *knobs, const int64_t *values, size_t index,
                           GsHeadroom headroom) {
    GsPoolSettings *pool = &knobs->beans[knobs->knobs[index].setting.bean].pool;
    const GsAction tuned[] = {{GS_DO_SHUTDOWN, 0}, {GS_DO_AWAIT, values[index]}};
    GsActions actions = is_change(knobs, values, index) ? (GsActions){tuned, G_N_ELEMENTS(tuned)}
                                                        : pool->on_destroy;
    pool->on_destroy = shortened(knobs, actions, headroom);
    pool->on_shutdown_hook = shortened(knobs, pool->on_shutdown_hook, headroom);
}

static void add_dependencies(GsKnobs *knobs, int pool) {
    GsIndexes *needs = &knobs->beans[pool].depends_on;
    GArray *all = gs__resources_to_depend_on(&knobs->original, pool);
    g_array_prepend_vals(all, needs->items, (guint)needs->count);
    *needs = (GsIndexes){(const int *)all->data, all->len};
    g_ptr_array_add(knobs->lists, g_array_free(all, false));
}

// Without a queue, the pool too gives each call a thread at once.
static void replace_by_waiting_pool(GsBean *bean) {
    bean->type = GS_TASK_EXECUTOR;
    bean->pool.queue_capacity = 0;
    bean->pool.wait_for_tasks = true;
}

// 0 unless the pool has a maximum of its own that is below this size.
static int64_t maximum_below(const GsKnobs *knobs, int pool, int64_t size) {
    const GsBean *bean = &knobs->original.beans[pool];
    int64_t most = bean->pool.max_size;
    if (bean->role == GS_BOOT_EXECUTOR)
        most = gs_or(most, knobs->original.spring.properties.executor_max_size);
    return most != GS_UNSET && most < size ? most : 0;
}

static void raise_maximum(GsKnobs *knobs, int pool, int64_t size) {
    GsBean *bean = &knobs->beans[pool];
    if (bean->pool.max_size != GS_UNSET)
        bean->pool.max_size = size;
    else
        knobs->turned.spring.properties.executor_max_size = size;
}

static void turn(GsKnobs *knobs, const int64_t *values, size_t index, GsHeadroom headroom) {
    const GsKnob *knob = &knobs->knobs[index];
    int bean = knob->setting.bean;
    bool is_budget = knob->role == GS_KNOB_BUDGET;
    int64_t value = is_budget ? gs__without_headroom(headroom, values[index]) : values[index];
    if (knob->slot != NULL && value != knob->before)
        *knob->slot = value;
    if (is_budget && knob->setting.kind == GS_SETTING_ON_DESTROY)
        turn_jdk_await(knobs, values, index, headroom);
    else if (value && knob->setting.kind == GS_SETTING_DEPENDS_ON)
        add_dependencies(knobs, bean);
    else if (value && knob->setting.kind == GS_SETTING_STOP_IMMEDIATE)
        knobs->consumers[knobs->beans[bean].library.consumer->task].stop_immediate = true;
    else if (value && knob->setting.kind == GS_SETTING_BEAN_TYPE)
        replace_by_waiting_pool(&knobs->beans[bean]);
    else if (knob->role == GS_KNOB_SIZE && maximum_below(knobs, bean, value) > 0)
        raise_maximum(knobs, bean, value);
}

const GsScenario *gs__knobs_turn(GsKnobs *knobs, const int64_t *values, GsHeadroom headroom,
                                 GsDuration grace) {
    gs__knobs_reset(knobs);
    GsPlatform *platform = &knobs->turned.platform;
    knobs->platform_kind = *platform->kind;
    if (grace == GS_FOREVER)
        knobs->platform_kind.max_grace = GS_FOREVER;
    platform->kind = &knobs->platform_kind;
    platform->grace = grace;
    for (size_t i = 0; i < knobs->count; i++)
        turn(knobs, values, i, headroom);
    return &knobs->turned;
}

static void add_change(GArray *changes, GsChange change) { g_array_append_val(changes, change); }

static void add_changes(const GsKnobs *knobs, const GsKnob *knob, int64_t value, GArray *changes) {
    static const GsChangeKind kinds[] = {[GS_KNOB_CHOICE] = GS_CHANGE_FLAG,
                                         [GS_KNOB_BUDGET] = GS_CHANGE_DURATION,
                                         [GS_KNOB_SIZE] = GS_CHANGE_SIZE};
    GsSetting setting = knob->setting;
    int bean = setting.bean;
    bool is_type = setting.kind == GS_SETTING_BEAN_TYPE;
    GsChangeKind kind =
        is_type || setting.kind == GS_SETTING_DEPENDS_ON ? GS_CHANGE_OF_BEAN : kinds[knob->role];
    add_change(changes, (GsChange){setting, kind, value, knob->before});
    if (is_type) {
        add_change(changes,
                   (GsChange){{GS_SETTING_QUEUE_CAPACITY, bean}, GS_CHANGE_SIZE, 0, GS_UNSET});
        add_change(changes, (GsChange){{GS_SETTING_AWAIT, bean}, GS_CHANGE_FLAG, true, false});
    }
    int64_t most = kind == GS_CHANGE_SIZE ? maximum_below(knobs, bean, value) : 0;
    if (most > 0)
        add_change(changes, (GsChange){{GS_SETTING_MAX_POOL_SIZE, bean}, kind, value, most});
}

GArray *gs__knobs_changes(const GsKnobs *knobs, const int64_t *values) {
    GArray *changes = g_array_new(false, false, sizeof(GsChange));
    for (size_t i = 0; i < knobs->count; i++)
        if (is_change(knobs, values, i))
            add_changes(knobs, &knobs->knobs[i], values[i], changes);
    return changes;
}
