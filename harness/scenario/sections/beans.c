// Which beans exist, and whether Java would accept their settings.
#include <inttypes.h>

#include "harness/scenario/sections/library_settings.h"
#include "sim/gracesim.h"

static const struct {
    const char *name;
    GsBeanRole role;
    GsBeanType type;
    GsBeanType virtual_type;
} boot_pools[] = {
    {BOOT_SCHEDULER, GS_BOOT_SCHEDULER, GS_TASK_SCHEDULER, GS_SIMPLE_SCHEDULER},
    {BOOT_EXECUTOR, GS_BOOT_EXECUTOR, GS_TASK_EXECUTOR, GS_SIMPLE_EXECUTOR},
};

// Setters of Spring's pools that came with a later release.
static const struct {
    const char *key;
    size_t offset;
    GsRule rule;
    const char *since;
} later_keys[] = {
    {"accept-tasks-after-context-close", offsetof(GsBean, pool.accept_after_close),
     GS_RULE_POOLS_JOIN_PHASES, "3.2"},
    {"phase", offsetof(GsBean, phase), GS_RULE_POOLS_JOIN_PHASES, "3.2"},
    {"strict-early-shutdown", offsetof(GsBean, pool.strict_early_shutdown),
     GS_RULE_EXECUTORS_ACCEPT_AFTER_CLOSE, "3.2.3"},
    {"task-termination-timeout", offsetof(GsBean, pool.await_period), GS_RULE_VIRTUAL_THREADS,
     "3.2"},
};

static GsBean *bean_at(Reader *reader, int bean) {
    return &g_array_index(reader->beans, GsBean, bean);
}

static bool add_boot_pool(Reader *reader, size_t pool, const Node *node, Place place) {
    GsBean bean = gs_bean_new(boot_pools[pool].name, boot_pools[pool].type, boot_pools[pool].role);
    int index = add_bean(reader, bean, place);
    bean_at(reader, index)->type = gs_bean_in_force(reader->model, index).type;
    return shape_check_kinds(beans_shape.named, node,
                             1U << boot_pools[pool].type | 1U << boot_pools[pool].virtual_type,
                             bean.name, reader->error);
}

static bool add_listed(Reader *reader, const Node *name, const Node *node) {
    const Node *type = node_given(node, "type");
    if (type) {
        GsBeanType listed = (GsBeanType)shape_value(&bean_type_shape, type, 0);
        GsBean bean = gs_bean_new(name->text, listed, GS_APPLICATION_BEAN);
        if (listed == GS_LIBRARY_BEAN && !read_library_bean(reader, node, &bean))
            return false;
        add_bean(reader, bean, name->place);
        return listed != GS_SIMPLE_SCHEDULER ||
               gs_rule_holds(reader->model->spring.rules, GS_RULE_VIRTUAL_THREADS) ||
               fail_at(reader->error, type->place, "%s does not exist before Boot 3.2", type->text);
    }
    for (size_t pool = 0; pool < G_N_ELEMENTS(boot_pools); pool++)
        if (g_str_equal(name->text, boot_pools[pool].name))
            return add_boot_pool(reader, pool, node, name->place);
    return fail_at(reader->error, name->place,
                   "the bean \"%s\" needs a type; only " BOOT_SCHEDULER " and " BOOT_EXECUTOR
                   " take none",
                   name->text);
}

static bool stands_beside(const Node *bean, const char *boot_pool) {
    const Node *names = node_given(bean, "beside");
    for (size_t i = 0; i < list_count(names); i++)
        if (g_str_equal(list_item(names, i)->text, boot_pool))
            return true;
    return false;
}

// A Spring scheduler is an executor too, so Boot backs off from both of its pools.
static const GsBean *replacement_of(const GsScenario *model, const Node *beans, size_t pool) {
    for (size_t i = 0; beans && i < beans->count; i++) {
        const GsBean *bean = &model->beans[i];
        if (bean->role == GS_APPLICATION_BEAN &&
            gs_bean_is(bean, GS_SPRING_POOL | GS_THREAD_PER_TASK) &&
            (gs_bean_is(bean, GS_SCHEDULES) || boot_pools[pool].role == GS_BOOT_EXECUTOR) &&
            !stands_beside(beans->items[i], boot_pools[pool].name))
            return bean;
    }
    return NULL;
}

static bool add_unlisted(Reader *reader, const Node *beans) {
    for (size_t pool = 0; pool < G_N_ELEMENTS(boot_pools); pool++) {
        const GsBean *replacement = replacement_of(reader->model, beans, pool);
        int listed = bean_named(reader, boot_pools[pool].name);
        if (listed == GS_NONE && !replacement)
            add_boot_pool(reader, pool, NULL, NOWHERE);
        if (listed != GS_NONE && replacement &&
            bean_at(reader, listed)->role != GS_APPLICATION_BEAN)
            return fail_at(reader->error, reader->scenario->bean_places[listed],
                           "Boot does not create its %s beside \"%s\"; give it a type, or put "
                           "these keys on that bean",
                           boot_pools[pool].name, replacement->name);
    }
    return true;
}

static void ask_for_java(Reader *reader) {
    GsSpring *spring = &reader->model->spring;
    if (spring->java == 0 && spring->java_question == 0 &&
        gs_rule_holds(spring->rules, GS_RULE_EXECUTOR_BEANS_ARE_CLOSED))
        spring->java_question = add_question(reader, "17", "21", "spring.java");
}

static GsActions read_actions(Reader *reader, const Node *list) {
    GsAction *actions = ARENA_NEW(reader->arena, GsAction, list_count(list));
    for (size_t i = 0; i < list_count(list); i++) {
        actions[i].kind = (GsActionKind)shape_value(&action_shape, list_item(list, i), GS_DO_AWAIT);
        shape_store(&action_shape, list_item(list, i), ALL_KINDS, &actions[i]);
        if (actions[i].kind == GS_DO_INFERRED)
            ask_for_java(reader);
    }
    return (GsActions){actions, list_count(list)};
}

// These warn and go on, so that one scenario can be compared across releases and thread models.
static void ignore_what_does_not_apply(Reader *reader, const Node *node, GsBean *bean) {
    GPtrArray *warnings = reader->scenario->warnings;
    for (const Field *field = beans_shape.named->fields; field->key; field++)
        if (field->kinds && !(field->kinds & 1U << bean->type) && node_given(node, field->key))
            warn_at(warnings, node_key(node, field->key)->place,
                    "%s has no effect, as %s is a %s here", field->key, bean->name,
                    bean_type_shape.words[bean->type]);
    for (size_t i = 0; gs_bean_is(bean, GS_HAS_POOL_SETTINGS) && i < G_N_ELEMENTS(later_keys);
         i++) {
        const char *key = later_keys[i].key;
        if (!node_given(node, key) ||
            gs_rule_holds(reader->model->spring.rules, later_keys[i].rule) ||
            !(shape_field(beans_shape.named, key)->kinds & 1U << bean->type))
            continue;
        warn_at(warnings, node_key(node, key)->place, "%s is ignored: it came with Boot %s", key,
                later_keys[i].since);
        *(int64_t *)((char *)bean + later_keys[i].offset) = GS_UNSET;
    }
}

static bool read_pool_settings(Reader *reader, const Node *node, GsBean *bean) {
    bean->pool.on_destroy = read_actions(reader, node_given(node, "on-destroy"));
    bean->pool.on_shutdown_hook = read_actions(reader, node_given(node, "on-shutdown-hook"));
    if (gs_bean_is(bean, GS_SPRING_POOL) && node_given(node, "on-destroy") &&
        !node_given(node, "stopped-at")) {
        warn_at(reader->scenario->warnings, node_key(node, "on-destroy")->place,
                "on-destroy has no effect, as %s is a Spring pool without stopped-at", bean->name);
    }
    if (bean->pool.concurrency_limit == 0)
        return fail_at(reader->error, node_given(node, "concurrency-limit")->place,
                       "a concurrency-limit of 0 lets nothing run; write at least 1, or -1");
    return read_point(reader, node_given(node, "stopped-at"), &bean->pool.stopped_at);
}

static bool read_settings(Reader *reader, const Node *node, GsBean *bean) {
    shape_store(beans_shape.named, node, 1U << bean->type, bean);
    ignore_what_does_not_apply(reader, node, bean);
    const Node *library = node_given(node, "library");
    if (library && bean->type == GS_RESOURCE) {
        bean->resource.library = gs_library(library->text);
        if (!(bean->resource.library->traits & GS_IS_RESOURCE))
            return fail_at(reader->error, library->place, "%s is no resource", library->text);
    }
    return (!gs_bean_is(bean, GS_HAS_POOL_SETTINGS) || read_pool_settings(reader, node, bean)) &&
           find_beans(reader, node_given(node, "depends-on"), &bean->depends_on);
}

// Boot's executor may have its sizes from the properties alone.
static Place place_of_sizes(Reader *reader, int bean) {
    const Entry *entry =
        config_find(reader->scenario->config, "spring.task.execution.pool.max-size");
    Place listed = reader->scenario->bean_places[bean];
    return listed.file || !entry ? listed : entry->place;
}

static bool check_sizes(Reader *reader, int index) {
    GsBean bean = gs_bean_in_force(reader->model, index);
    if (!gs_bean_is(&bean, GS_HAS_POOL_SETTINGS))
        return true;
    if (bean.pool.max_size == 0)
        return fail_at(reader->error, place_of_sizes(reader, index),
                       "%s is a pool of no threads; the limit is at least 1", bean.name);
    if (bean.pool.max_size < bean.pool.core_size)
        return fail_at(reader->error, place_of_sizes(reader, index),
                       "the maximum size of %s, %" PRId64 ", is below its core size, %" PRId64
                       ", which Java refuses",
                       bean.name, bean.pool.max_size, bean.pool.core_size);
    return true;
}

typedef enum { UNSEEN, ON_PATH, CLEARED } Visit;

// The bean at which a cycle closes, or GS_NONE. The trail names the way there.
static int find_cycle(const GsScenario *model, int bean, Visit *visits, GString *trail) {
    if (visits[bean] != UNSEEN)
        return visits[bean] == ON_PATH ? bean : GS_NONE;
    visits[bean] = ON_PATH;
    GsIndexes needs = model->beans[bean].depends_on;
    for (size_t i = 0; i < needs.count; i++) {
        int closing = find_cycle(model, needs.items[i], visits, trail);
        if (closing != GS_NONE) {
            g_string_prepend(g_string_prepend(trail, model->beans[needs.items[i]].name), " -> ");
            return closing;
        }
    }
    visits[bean] = CLEARED;
    return GS_NONE;
}

static bool check_no_cycle(Reader *reader) {
    const GsScenario *model = reader->model;
    g_autofree Visit *visits = g_new0(Visit, model->bean_count);
    g_autoptr(GString) trail = g_string_new(NULL);
    for (int bean = 0; bean < (int)model->bean_count; bean++) {
        int closing = find_cycle(model, bean, visits, trail);
        if (closing != GS_NONE)
            return fail_at(reader->error, reader->scenario->bean_places[closing],
                           "depends-on forms a cycle, so the application would not start: %s%s",
                           model->beans[bean].name, trail->str);
    }
    return true;
}

bool read_beans(Reader *reader, const Node *beans) {
    int listed = beans ? (int)beans->count : 0;
    for (int i = 0; i < listed; i++)
        if (!add_listed(reader, beans->keys[i], beans->items[i]))
            return false;
    if (!add_unlisted(reader, beans))
        return false;
    for (int i = 0; i < listed; i++)
        if (!read_settings(reader, beans->items[i], bean_at(reader, i)))
            return false;
    for (int i = 0; i < (int)reader->model->bean_count; i++)
        if (!check_sizes(reader, i))
            return false;
    read_containers(reader, reader->scenario->tree);
    return check_no_cycle(reader);
}
