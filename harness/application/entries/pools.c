#include "harness/application/entries/writing.h"

#define CLASS(class) (1U << (class))
#define SPRING_POOLS (CLASS(CLASS_TASK_SCHEDULER) | CLASS(CLASS_TASK_EXECUTOR))
#define SIMPLE (CLASS(CLASS_SIMPLE_SCHEDULER) | CLASS(CLASS_SIMPLE_EXECUTOR))
#define EXECUTORS (CLASS(CLASS_TASK_EXECUTOR) | CLASS(CLASS_JDK_POOL))
#define TIMERS (CLASS(CLASS_TASK_SCHEDULER) | CLASS(CLASS_JDK_TIMER))

static const struct {
    const char *key;
    PoolSetting setting;
    unsigned classes;
} KEYS[] = {
    {"pool-size", POOL_CORE_SIZE, CLASS(CLASS_TASK_SCHEDULER)},
    {"core-pool-size", POOL_CORE_SIZE, EXECUTORS | CLASS(CLASS_JDK_TIMER)},
    {"max-pool-size", POOL_MAX_SIZE, EXECUTORS},
    {"queue-capacity", POOL_QUEUE, EXECUTORS},
    {"keep-alive", POOL_KEEP_ALIVE, CLASS(CLASS_TASK_EXECUTOR)},
    {"rejection-policy", POOL_REJECTION, SPRING_POOLS | CLASS(CLASS_JDK_POOL)},
    {"execute-existing-delayed-tasks", POOL_EXECUTE_DELAYED, TIMERS},
    {"continue-existing-periodic-tasks", POOL_CONTINUE_PERIODIC, TIMERS},
    {"wait-for-tasks-to-complete-on-shutdown", POOL_WAITS, SPRING_POOLS},
    {"await-termination-period", POOL_PERIOD, SPRING_POOLS},
    {"task-termination-timeout", POOL_PERIOD, SIMPLE},
    {"accept-tasks-after-context-close", POOL_ACCEPTS_LATE, SPRING_POOLS},
    {"strict-early-shutdown", POOL_STRICT, CLASS(CLASS_TASK_EXECUTOR)},
    {"phase", POOL_PHASE, SPRING_POOLS},
    {"concurrency-limit", POOL_LIMIT, SIMPLE},
};

static bool means_no_key(PoolSetting setting, Given given) {
    return given.kind == GIVEN_NOTHING || (given.kind == GIVEN_TIME && given.number <= 0) ||
           (setting == POOL_QUEUE && given.number >= INT32_MAX) ||
           (setting == POOL_LIMIT && given.number < 0);
}

static void write_settings(const Writing *writing, Item *item, const PoolFact *pool) {
    for (size_t i = 0; i < G_N_ELEMENTS(KEYS); i++) {
        Given given = pool->settings[KEYS[i].setting];
        if (!(KEYS[i].classes & CLASS(pool->class)) || means_no_key(KEYS[i].setting, given))
            continue;
        if (given.kind == GIVEN_UNKNOWN && KEYS[i].setting <= POOL_MAX_SIZE &&
            !pool_can_be_busy(writing->facts, pool->name))
            continue;
        if (KEYS[i].setting == POOL_QUEUE)
            given.number = MAX(given.number, 0);
        given.written = given.kind == GIVEN_UNKNOWN ? given.text : NULL;
        key_set_given(writing, item, KEYS[i].key, given);
        if (given.kind == GIVEN_UNKNOWN && !item->left_out)
            note_unresolved(writing->inventory, given.origin, "%s of %s is not known: %s",
                            KEYS[i].key, item->name, given.text);
    }
}

static const Datum *stop_datum(Arena *arena, PoolStop stop) {
    static const char *const WORDS_BY_KIND[] = {[STOP_SHUTDOWN] = "shutdown",
                                                [STOP_SHUTDOWN_NOW] = "shutdown-now",
                                                [STOP_CLOSE] = "close",
                                                [STOP_INFERRED] = "inferred"};
    if (stop.kind != STOP_AWAIT && stop.kind != STOP_AWAIT_UNBOUNDED)
        return datum_text(arena, WORDS_BY_KIND[stop.kind]);
    return datum_put(datum_map(arena), "await",
                     stop.kind == STOP_AWAIT ? datum_duration(arena, stop.period)
                                             : datum_text(arena, "unbounded"));
}

static void write_stops(const Writing *writing, Item *item, const char *key, const GArray *stops) {
    Datum *list = datum_list(writing->arena);
    EACH_IN(const PoolStop, stop, stops) { datum_add(list, stop_datum(writing->arena, *stop)); }
    if (stops->len > 0)
        key_set(writing->inventory, item, key, list);
}

// The scenario format takes any Spring pool for a replacement of Boot's, unless it says otherwise.
static void write_beside(const Writing *writing, Item *item, const PoolFact *pool) {
    GPtrArray *names = list_new(writing->arena);
    list_add_once(names, pool->beside_boots_scheduler ? BOOT_SCHEDULER : NULL);
    list_add_once(names, pool->beside_boots_executor ? BOOT_EXECUTOR : NULL);
    if (names->len > 0)
        key_set(writing->inventory, item, "beside", datum_texts(writing->arena, names));
}

Item *write_pool(const Writing *writing, const PoolFact *pool) {
    Inventory *inventory = writing->inventory;
    Item *item = item_add(inventory, inventory->beans, pool->name, pool->origin);
    item_set_absence(writing, item, pool->absence);
    if (pool->home != POOL_IS_BOOTS)
        key_set(inventory, item, "type", datum_text(writing->arena, POOL_CLASSES[pool->class]))
            ->comment = pool->remark;
    write_settings(writing, item, pool);
    if (is_jdk_pool(pool->class) || pool->is_stopped_inside)
        write_stops(writing, item, "on-destroy", pool->on_destroy);
    write_stops(writing, item, "on-shutdown-hook", pool->on_hook);
    write_beside(writing, item, pool);
    return item;
}
