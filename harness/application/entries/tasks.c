#include "harness/application/entries/writing.h"
#include "harness/support/times.h"

// It stands for a chain that never ends.
enum { MANY_ATTEMPTS = 1000 };

static const char *const TIMING_KEYS[] = {[TIMING_CRON] = "cron",
                                          [TIMING_ZONE] = "zone",
                                          [TIMING_FIXED_DELAY] = "fixed-delay",
                                          [TIMING_FIXED_RATE] = "fixed-rate",
                                          [TIMING_INITIAL_DELAY] = "initial-delay",
                                          [TIMING_ONCE] = "once"};

static void set_flag(const Writing *writing, Item *item, const char *key, bool flag) {
    key_set(writing->inventory, item, key, datum_flag(writing->arena, flag));
}

static void write_consumer(const Writing *writing, Item *item, const TaskFact *task) {
    Datum *map = datum_put(datum_map(writing->arena), "rate", datum_asked(writing->arena));
    EACH_IN(const KeyedValue, entry, task->consumer) {
        datum_put(map, entry->key, given_datum(writing->arena, entry->value));
    }
    key_set(writing->inventory, item, "consume", map)->comment =
        "such as 200/s; takes is for one message";
}

static void write_trigger(const Writing *writing, Item *item, const TaskFact *task) {
    Arena *arena = writing->arena;
    Datum *map = datum_map(arena);
    switch (task->run_by) {
    case RUN_BY_HAND_OFF:
        set_flag(writing, item, "handed-off", true);
        break;
    case RUN_BY_CALL_AT_START:
        datum_put(map, "at", datum_duration(arena, 0));
        datum_put(map, "count",
                  task->calls_at_start > 1 ? datum_count(arena, task->calls_at_start) : NULL);
        key_set(writing->inventory, item, "submit", map);
        break;
    case RUN_BY_UNSEEN_CALLER:
    case RUN_BY_REQUESTS:
        key_set(writing->inventory, item, task->run_by == RUN_BY_REQUESTS ? "request" : "submit",
                datum_put(map, "every", datum_text(arena, "unknown")))
            ->comment = "one call is judged; a period gives shares and queues";
        break;
    case RUN_BY_SCHEDULE:
        for (Timing timing = 0; timing < TIMING_COUNT; timing++)
            key_set_given(writing, item, TIMING_KEYS[timing], task->timing[timing]);
        break;
    case RUN_BY_MESSAGES:
        write_consumer(writing, item, task);
        break;
    case RUN_AT_START:
        set_flag(writing, item, "at-start", true);
        break;
    case RUN_AT_STOP:
        key_set(writing->inventory, item, "at-stop", moment_datum(writing, task->moment));
        break;
    }
}

static void write_lock(const Writing *writing, Item *item, const LockFact *lock) {
    Arena *arena = writing->arena;
    Datum *map = datum_put(datum_map(arena), "name", datum_text(arena, lock->name));
    datum_put(map, "at-most-for", datum_duration(arena, lock->at_most));
    datum_put(map, "at-least-for",
              lock->at_least > 0 ? datum_duration(arena, lock->at_least) : NULL);
    datum_put(map, "using-db-time", lock->uses_database_time ? datum_flag(arena, true) : NULL);
    datum_put(map, "keep-alive", lock->kept_alive ? datum_flag(arena, true) : NULL);
    datum_put(map, "shedlock", datum_text(arena, lock->version));
    key_set(writing->inventory, item, "lock", lock->doubt ? NULL : map)->comment = lock->doubt;
}

static void write_repeats(const Writing *writing, Item *item, const TaskFact *task) {
    Arena *arena = writing->arena;
    Datum *delays = datum_list(arena);
    Datum *map = datum_map(arena);
    EACH_IN(const int64_t, delay, task->repeats) {
        datum_add(delays, datum_duration(arena, *delay));
    }
    if (task->repeats_endlessly)
        datum_put(datum_put(map, "attempts", datum_count(arena, MANY_ATTEMPTS)), "delay",
                  delays->items->pdata[0]);
    else
        datum_put(map, "delays", delays);
    key_set(writing->inventory, item, "repeats", map);
}

static void write_body(const Writing *writing, Item *item, const TaskFact *task) {
    Arena *arena = writing->arena;
    Datum *uses = datum_list(arena);
    EACH(const BeanFact, bean, task->uses) { datum_add(uses, bean_datum(writing, bean)); }
    if (task->uses->len > 0)
        key_set(writing->inventory, item, "uses", uses);
    if (task->is_loop)
        key_set(writing->inventory, item, "loop", datum_flag(arena, true))->comment =
            "takes is one turn";
    const StopFlag *flag = &task->stop_flag;
    if (flag->set_at.kind != MOMENT_NONE) {
        Datum *map = datum_put(datum_map(arena), "set-at", moment_datum(writing, flag->set_at));
        datum_put(map, "checks", flag->checks ? datum_count(arena, flag->checks) : NULL);
        datum_put(map, "checked-every", flag->period ? datum_duration(arena, flag->period) : NULL);
        key_set(writing->inventory, item, "stop-flag", map);
    }
    if (task->ignores_interrupts)
        set_flag(writing, item, "interruptible", false);
    // Outside the shutdown it takes no time at all, or a sweep would find an instant inside it.
    if (task->is_instant)
        key_set(writing->inventory, item, "takes",
                datum_duration(arena, task->run_by == RUN_AT_STOP))
            ->comment = task->awaits->len > 0             ? "it only waits"
                        : task->run_by == RUN_BY_REQUESTS ? "the server runs, but has no controller"
                                                          : "it only hands work over";
}

static void write_duration(Arena *arena, Item *item, SeenRuns seen) {
    const bool is_open = seen.longest_unfinished > seen.longest;
    if ((seen.count == 0 && !is_open) || key_named(item, "takes"))
        return;
    const char *in = seen.files > 1 ? arena_printf(arena, "%d recordings", seen.files) : seen.in;
    item->takes = CLAMP(MAX(seen.longest, seen.longest_unfinished), 1, MAX_DURATION);
    item->takes_from =
        is_open ? arena_printf(arena, "a run in %s that never ended", in)
        : seen.count == 1
            ? arena_printf(arena, "one run in %s", in)
            : arena_printf(arena, "%s %" G_GINT64_FORMAT " runs in %s",
                           seen.count < ENOUGH_RUNS ? "only" : "longest of", seen.count, in);
}

static Item *write_task(const Writing *writing, const TaskFact *task) {
    Item *item = item_add(writing->inventory, writing->inventory->tasks, task->name, task->origin);
    item->is_sketch = task->is_sketch;
    item->declaring_class = task->declaring_class;
    item->bean_class = task->bean_class;
    item->method = task->method;
    item_set_absence(writing, item, task->absence);
    write_trigger(writing, item, task);
    if (task->is_lambda && task->run_by == RUN_BY_HAND_OFF)
        key_named(item, "handed-off")->comment = "takes is all the code that is handed over there";
    key_set_given(writing, item, "executor", task->pool);
    if (!task->absence.reason)
        list_add_once(writing->named, task->scheduler);
    if (task->is_exclusive)
        set_flag(writing, item, "disallow-concurrent-execution", true);
    if (task->library)
        key_set(writing->inventory, item, "library",
                datum_text(writing->arena, task->library->name));
    key_set_given(writing, item, "async", task->async_pool);
    if (task->cancelled_with)
        key_set(writing->inventory, item, "cancelled-with",
                bean_datum(writing, task->cancelled_with));
    if (task->cancelled_at.kind != MOMENT_NONE) {
        Datum *cancel =
            datum_put(datum_map(writing->arena), "at", moment_datum(writing, task->cancelled_at));
        key_set(
            writing->inventory, item, "cancel",
            datum_put(cancel, "interrupts", datum_flag(writing->arena, task->cancel_interrupts)));
    }
    if (task->lock)
        write_lock(writing, item, task->lock);
    if (task->repeats->len > 0)
        write_repeats(writing, item, task);
    write_body(writing, item, task);
    write_duration(writing->arena, item, task->seen);
    return item;
}

static const Datum *hand_off_datum(Arena *arena, const HandOff *hand_off, const Item *target) {
    static const char *const PLACES[] = {
        [HANDED_SOMETIME] = "unknown", [HANDED_AT_START] = "start", [HANDED_AT_END] = "end"};
    Datum *map = datum_put(datum_map(arena), "task", datum_text(arena, target->name));
    datum_put(map, "at", datum_text(arena, PLACES[hand_off->at]));
    datum_put(map, "count", hand_off->count > 1 ? datum_count(arena, hand_off->count) : NULL);
    datum_put(map, "waits", hand_off->waits ? datum_flag(arena, true) : NULL);
    datum_put(map, "waits-at-most",
              hand_off->waits && hand_off->waits_at_most
                  ? datum_duration(arena, hand_off->waits_at_most)
                  : NULL);
    return datum_put(map, "delay", given_datum(arena, hand_off->delay));
}

static void write_awaits(const Writing *writing, GHashTable *items, const TaskFact *task) {
    Arena *arena = writing->arena;
    Datum *names = datum_list(arena);
    EACH(const TaskFact, awaited, task->awaits) {
        datum_add(names,
                  datum_text(arena, ((const Item *)g_hash_table_lookup(items, awaited))->name));
    }
    Datum *map = datum_put(datum_map(arena), "tasks", names);
    datum_put(map, "at-most",
              task->awaits_at_most ? datum_duration(arena, task->awaits_at_most) : NULL);
    key_set(writing->inventory, g_hash_table_lookup(items, task), "awaits", map)->comment =
        task->is_instant ? NULL : "takes is the work after this wait";
}

void write_tasks(const Writing *writing) {
    GHashTable *items = identity_table_new(writing->arena);
    EACH(TaskFact, task, writing->facts->tasks) {
        g_hash_table_insert(items, task, write_task(writing, task));
    }
    items_name_uniquely(writing->inventory, writing->inventory->tasks);
    EACH(const TaskFact, task, writing->facts->tasks) {
        Datum *list = datum_list(writing->arena);
        EACH_IN(const HandOff, hand_off, task->hand_offs) {
            if (!hand_off->task->absence.reason)
                datum_add(list, hand_off_datum(writing->arena, hand_off,
                                               g_hash_table_lookup(items, hand_off->task)));
        }
        if (task->awaits->len > 0)
            write_awaits(writing, items, task);
        if (list->items->len > 0)
            key_set(writing->inventory, g_hash_table_lookup(items, task), "hands-off", list);
    }
}
