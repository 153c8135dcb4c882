// The beans that a scenario needs, in the order of their creation: pools, those that a task names,
// and those that bring one of Boot's pools forward.
#include <string.h>

#include "harness/application/entries/writing.h"
#include "harness/libraries/table.h"

static bool is_named(const Writing *writing, const BeanFact *bean) {
    return g_ptr_array_find(writing->named, bean, NULL);
}

static bool is_pool(const Writing *writing, const BeanFact *bean) {
    EACH(const PoolFact, pool, writing->facts->pools) {
        if (pool->bean == bean && pool->home == POOL_IS_BEAN && !pool->absence.reason)
            return true;
    }
    return bean->is_boots_pool;
}

// A pool in a field takes its owner's place, unless the owner is listed too.
static bool needs_moment(const Writing *writing, const PoolFact *pool) {
    const Moment at = pool->stopped_at;
    return at.kind != MOMENT_NONE &&
           (at.kind != MOMENT_DESTROY || at.bean != pool->bean || is_named(writing, pool->bean));
}

// The listed beans that it reaches through its injections, passing over those that are not.
static void write_dependencies(const Writing *writing, Item *item, const BeanFact *bean) {
    GPtrArray *names = list_new(writing->arena);
    g_autoptr(GPtrArray) reached = g_ptr_array_new();
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    g_ptr_array_add(reached, (void *)bean);
    EACH(const BeanFact, each, reached) {
        EACH_IN(const Injection, injection, each->injections) {
            const BeanFact *needed = injection->bean;
            if (needed == bean || !g_hash_table_add(seen, (void *)needed))
                continue;
            const Item *listed = item_named(writing->inventory->beans, needed->name);
            if (needed->is_boots_pool || (listed && listed != item && !listed->left_out))
                g_ptr_array_add(names, (void *)needed->name);
            else
                g_ptr_array_add(reached, (void *)needed);
        }
    }
    if (names->len > 0)
        key_set(writing->inventory, item, "depends-on", datum_texts(writing->arena, names));
}

static void write_place(const Writing *writing, Item *item, const BeanFact *bean) {
    write_dependencies(writing, item, bean);
    if (bean->created != CREATED_IN_ORDER)
        key_set(writing->inventory, item, "created",
                datum_text(writing->arena, bean->created == CREATED_FIRST ? "first" : "last"));
}

static void write_plain_bean(const Writing *writing, const BeanFact *bean) {
    Inventory *inventory = writing->inventory;
    Arena *arena = writing->arena;
    Item *item = item_add(inventory, inventory->beans, bean->name, bean->origin);
    key_set(inventory, item, "type",
            datum_text(arena, bean->resource       ? "resource"
                              : bean->scheduler    ? "scheduler"
                              : bean->is_lifecycle ? "SmartLifecycle"
                                                   : "bean"));
    if (bean->resource && bean->resource != &LIBRARY_CLOSING_CLIENT)
        key_set(inventory, item, "library", datum_text(arena, bean->resource->name));
    if (bean->scheduler)
        key_set(inventory, item, "library", datum_text(arena, bean->scheduler->model));
    EACH_IN(const KeyedValue, entry, bean->settings) {
        key_set_given(writing, item, entry->key, entry->value);
    }
    key_set_given(writing, item, "phase", bean->phase);
    if (bean->never_calls_back)
        key_set(inventory, item, "stop-takes", datum_duration(arena, GS_DAY))->comment =
            "stop(Runnable) never runs its callback";
    if (bean->stop_takes)
        key_set(inventory, item, "stop-takes", datum_duration(arena, bean->stop_takes));
    if (bean->destroy_takes)
        key_set(inventory, item, "destroy-takes", datum_duration(arena, bean->destroy_takes));
    if (bean->stop_blocks)
        key_set(inventory, item, "stop-blocks", datum_flag(arena, true));
    write_place(writing, item, bean);
}

static void write_placed_pool(const Writing *writing, const PoolFact *pool) {
    Item *item = write_pool(writing, pool);
    if (needs_moment(writing, pool))
        key_set(writing->inventory, item, "stopped-at", moment_datum(writing, pool->stopped_at));
    if (pool->bean && !pool->absence.reason && pool->home != POOL_IS_BOOTS &&
        (pool->home == POOL_IS_BEAN || (pool->on_destroy->len > 0 && !needs_moment(writing, pool))))
        write_place(writing, item, pool->bean);
    // Boot's pool needs no key to have its place in a recorded order.
    if (item->keys->len == 0 &&
        !(writing->facts->order_is_seen && pool_is_used(writing->facts, pool->name)))
        g_ptr_array_remove(writing->inventory->beans, item);
}

static bool injects_boots_pool(const BeanFact *bean, GPtrArray *met) {
    const guint before = met->len;
    EACH_IN(const Injection, injection, bean->injections) {
        if (injection->bean->is_boots_pool)
            list_add_once(met, injection->bean);
    }
    return met->len > before;
}

static bool leads_to_listed(const Writing *writing, const BeanFact *bean, GHashTable *seen) {
    if (is_named(writing, bean) || is_pool(writing, bean))
        return true;
    if (!g_hash_table_add(seen, (void *)bean))
        return false;
    EACH_IN(const Injection, injection, bean->injections) {
        if (leads_to_listed(writing, injection->bean, seen))
            return true;
    }
    return false;
}

// Only a direct dependency overrides the stop phases, so a lifecycle's may not be passed over.
static void name_what_stands_between(const Writing *writing) {
    EACH(const BeanFact, bean, writing->named) {
        EACH_IN(const Injection, injection, bean->injections) {
            g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
            if (bean->is_lifecycle && !is_pool(writing, injection->bean) &&
                leads_to_listed(writing, injection->bean, seen))
                list_add_once(writing->named, injection->bean);
        }
    }
}

static void name_what_is_needed(const Writing *writing) {
    const Facts *facts = writing->facts;
    EACH(const PoolFact, pool, facts->pools) {
        if (needs_moment(writing, pool) && !pool->absence.reason)
            list_add_once(writing->named, pool->stopped_at.bean);
    }
    EACH(const BeanFact, bean, writing->named) {
        EACH_IN(const Injection, injection, bean->injections) {
            if (bean->resource && injection->bean->resource)
                list_add_once(writing->named, injection->bean);
        }
    }
    g_autoptr(GPtrArray) met = g_ptr_array_new();
    const bool order_matters = writing->named->len > 0 || facts->pools->len > 0;
    EACH(const BeanFact, bean, facts->beans) {
        if (bean->never_calls_back || bean->stop_takes || bean->destroy_takes ||
            (order_matters && !facts->order_is_seen && injects_boots_pool(bean, met)))
            list_add_once(writing->named, bean);
    }
}

void write_beans(const Writing *writing) {
    const Facts *facts = writing->facts;
    name_what_is_needed(writing);
    name_what_stands_between(writing);
    g_autoptr(GPtrArray) left = g_ptr_array_copy(facts->pools, NULL, NULL);
    EACH(const BeanFact, bean, facts->beans) {
        if (is_named(writing, bean) && !is_pool(writing, bean))
            write_plain_bean(writing, bean);
        EACH(PoolFact, pool, facts->pools) {
            if (pool->bean == bean && g_ptr_array_remove(left, pool))
                write_placed_pool(writing, pool);
        }
    }
    EACH(const PoolFact, pool, left) { write_placed_pool(writing, pool); }
}
