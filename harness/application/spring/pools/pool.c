// The application's pools, and how each is written as a bean of the scenario.
#include "harness/application/spring/pools/pool.h"

Pool *pool_new(Application *application, const char *name, Place place) {
    Pool *pool = ARENA_NEW(application->arena, Pool, 1);
    *pool = (Pool){.application = application,
                   .name = name,
                   .place = place,
                   .on_destroy = list_new(application->arena),
                   .on_hook = list_new(application->arena)};
    return pool;
}

static void write_actions(const Pool *pool, Item *item, const char *key, const GPtrArray *actions) {
    Datum *list = datum_list(pool->application->arena);
    EACH(const Datum, action, actions) { datum_add(list, action); }
    if (actions->len > 0)
        key_set(pool->application->inventory, item, key, list);
}

void pool_write_stops(const Pool *pool, Item *item) {
    write_actions(pool, item, "on-destroy", pool->on_destroy);
    write_actions(pool, item, "on-shutdown-hook", pool->on_hook);
}

// A Spring pool that Spring does not see as one takes no part in the stop phases, so it is written
// as the JDK pool inside it.
static void write_pool(Pool *pool, Item *item) {
    Application *application = pool->application;
    const bool hidden = !is_jdk_pool(pool->type) && (pool->wrapper || !pool->factory);
    const GsBeanType type = !hidden                ? pool->type
                            : is_timer(pool->type) ? GS_JDK_TIMER
                                                   : GS_JDK_POOL;
    Key *key = key_set(application->inventory, item, "type",
                       datum_text(application->arena, POOL_CLASSES[type]));
    if (hidden)
        key->comment = arena_printf(
            application->arena, "a %s %s%s, so it misses the stop phases", POOL_CLASSES[pool->type],
            pool->wrapper ? "inside " : "that is no bean", pool->wrapper ? pool->wrapper : "");
    if (hidden && !pool->settings[POOL_MAX_SIZE].place.file &&
        (pool->type == GS_SIMPLE_EXECUTOR || pool->settings[POOL_QUEUE].place.file)) {
        const Scope scope = scope_of(application, NULL);
        pool_set(pool, "maxPoolSize", &scope, pool->place, number_value(INT32_MAX, false));
        if (pool->type == GS_SIMPLE_EXECUTOR)
            pool_set(pool, "queueCapacity", &scope, pool->place, number_value(0, false));
    }
    pool_write_settings(pool, type, item);
    pool_write_stops(pool, item);
}

void pool_add(Pool *pool, const char *inactive) {
    Application *application = pool->application;
    Inventory *inventory = application->inventory;
    const char *plain = pool->name;
    for (int use = 2; !inactive && pool_named(application, pool->name); use++)
        pool->name = arena_printf(application->arena, "%s-%d", plain, use);
    if (!inactive)
        g_ptr_array_add(application->pools, pool);
    if (pool->same_as)
        return;
    Item *item = item_add(inventory, inventory->beans, pool->name, pool->place);
    item->left_out = inactive;
    write_pool(pool, item);
    if (pool->doubt && !inactive)
        note_unresolved(inventory, pool->place, "%s may be built in another way: %s", pool->name,
                        pool->doubt);
}

static bool is_also_called(const Pool *pool, const char *name) {
    for (Annotation each = {0}; pool->factory && annotation_next(pool->factory, &each);) {
        if (!token_among(each.name, WORDS("Bean", "Qualifier")))
            continue;
        const GPtrArray *names = annotation_values(pool->application, each, WORDS("value", "name"));
        EACH(const Value, alias, names) {
            if (is_known(*alias) && strcmp(alias->text, name) == 0)
                return true;
        }
    }
    return false;
}

const Pool *pool_named(const Application *application, const char *name) {
    EACH(const Pool, pool, application->pools) {
        if (strcmp(pool->name, name) == 0 || is_also_called(pool, name))
            return pool;
    }
    return NULL;
}

const Pool *pool_in_field(const Application *application, const Declaration *field) {
    EACH(const Pool, pool, application->pools) {
        if (pool->variable == field && !pool->same_as)
            return pool;
    }
    return NULL;
}
