// Which pools there are, and how the application stops them.
#include "harness/application/recording/pool_settings.h"

static PoolFact *pool_named(const Facts *facts, const char *name) {
    PoolFact *found = NULL;
    EACH(PoolFact, pool, facts->pools) {
        if (g_strcmp0(pool->name, name) == 0 && (!found || !pool->absence.reason))
            found = pool;
    }
    return found;
}

static bool is_bean(const json_t *pool) { return text_at(pool, "bean") && !text_at(pool, "field"); }

// A Spring pool that is no bean, or is hidden in another, misses the phases and behaves as the JDK
// pool inside it.
static PoolClass class_of(const json_t *pool) {
    PoolClass class = text_is(pool, "class", "Timer") ? CLASS_JDK_TIMER : CLASS_JDK_POOL;
    for (PoolClass each = 0; POOL_CLASSES[each]; each++)
        if (text_is(pool, "class", POOL_CLASSES[each]))
            class = each;
    return is_bean(pool) && !flag_at(pool, "wrapped") ? class
           : is_timer(class)                          ? CLASS_JDK_TIMER
                                                      : CLASS_JDK_POOL;
}

// NULL for one that no bean of this context holds.
static const char *name_of(const Overlay *overlay, const json_t *pool) {
    const char *bean = text_at(pool, "bean");
    if (!bean || !life_bean(overlay->life, bean))
        return NULL;
    if (flag_at(pool, "boot"))
        return is_timer(class_of(pool)) ? BOOT_SCHEDULER : BOOT_EXECUTOR;
    return is_bean(pool) ? bean
                         : arena_printf(overlay->arena, "%s.%s", bean, text_at(pool, "field"));
}

static void append_stop(GArray *stops, const json_t *call) {
    PoolStop stop = {text_is(call, "call", "shutdown-now") ? STOP_SHUTDOWN_NOW
                     : text_is(call, "call", "close")      ? STOP_CLOSE
                                                           : STOP_SHUTDOWN,
                     number_at(call, "limit_ms")};
    if (text_is(call, "call", "await"))
        stop.kind = json_object_get(call, "limit_ms") && stop.period < GS_DAY
                        ? STOP_AWAIT
                        : STOP_AWAIT_UNBOUNDED;
    PoolStop *last = stops->len ? &g_array_index(stops, PoolStop, stops->len - 1) : NULL;
    // The same wait twice in a row is a loop.
    if (last && stop.kind == STOP_AWAIT && last->kind == STOP_AWAIT && last->period == stop.period)
        last->kind = STOP_AWAIT_UNBOUNDED;
    else if (!last || last->kind != STOP_AWAIT_UNBOUNDED)
        g_array_append_val(stops, stop);
}

// A Spring pool hears of the close itself, and so is among the listeners.
static bool is_stopped_by_other_listener(const Overlay *overlay, const json_t *pool) {
    const json_t *listener = NULL;
    EACH_UNDER(step, overlay->life->context, "steps") {
        if (text_is(step, "step", "listener"))
            listener = step;
        else if (text_is(step, "step", "phase") || text_is(step, "step", "destroy"))
            break;
        else if (json_equal(json_object_get(step, "pool"), json_object_get(pool, "id")) &&
                 !text_is(listener, "of", text_at(pool, "bean")) &&
                 !text_is(listener, "of", text_at(pool, "class")))
            return true;
    }
    return false;
}

static bool is_springs_own(const Overlay *overlay, const json_t *pool, const json_t *call) {
    if (is_jdk_pool(class_of(pool)) || text_is(call, "at", MOMENT_NAMES[MOMENT_HOOK]))
        return false;
    return text_at(call, "bean") ? text_is(call, "bean", text_at(pool, "bean"))
                                 : !is_stopped_by_other_listener(overlay, pool);
}

// A stop takes one path through the code, and the sources show the others, such as shutdownNow()
// after a wait that ran out. So what was read stays if it begins with what was seen.
static void take_stops(GArray *known, const GArray *seen) {
    bool agrees = known->len >= seen->len && (known->len > 0) == (seen->len > 0);
    for (guint i = 0; agrees && i < seen->len; i++) {
        const PoolStop read = g_array_index(known, PoolStop, i);
        const PoolStop real = g_array_index(seen, PoolStop, i);
        agrees =
            (read.kind == real.kind && (read.kind != STOP_AWAIT || read.period == real.period)) ||
            (read.kind == STOP_AWAIT_UNBOUNDED && real.kind == STOP_AWAIT) ||
            (read.kind == STOP_INFERRED && real.kind != STOP_SHUTDOWN_NOW);
    }
    if (!agrees)
        g_array_append_vals(g_array_set_size(known, 0), seen->data, seen->len);
}

static void set_stops(const Overlay *overlay, PoolFact *fact, const json_t *pool) {
    g_autoptr(GArray) in_close = g_array_new(FALSE, FALSE, sizeof(PoolStop));
    g_autoptr(GArray) in_hook = g_array_new(FALSE, FALSE, sizeof(PoolStop));
    Moment first = {MOMENT_NONE, NULL};
    EACH_UNDER(call, pool, "stops") {
        const Moment moment = moment_seen(overlay, call);
        if (is_springs_own(overlay, pool, call))
            continue;
        const bool is_hook = moment.kind == MOMENT_HOOK && is_jdk_pool(fact->class);
        if (!is_hook && first.kind == MOMENT_NONE)
            first = moment;
        append_stop(is_hook ? in_hook : in_close, call);
    }
    // Spring's pools wait in ways that the agent does not watch, so silence says nothing of them.
    if (!is_jdk_pool(fact->class) && in_close->len == 0)
        return;
    take_stops(fact->on_destroy, in_close);
    take_stops(fact->on_hook, in_hook);
    fact->stopped_at = first;
    fact->is_stopped_inside = !is_jdk_pool(fact->class);
}

static void describe(const Overlay *overlay, PoolFact *fact, const json_t *pool) {
    const json_t *settings = json_object_get(pool, "settings");
    fact->absence = (Absence){0};
    fact->class = class_of(pool);
    if (name_of(overlay, pool)) {
        BeanFact *bean = bean_named_in(overlay->facts, text_at(pool, "bean"));
        bean->is_boots_pool = flag_at(pool, "boot");
        fact->bean = bean;
        fact->home = bean->is_boots_pool                ? POOL_IS_BOOTS
                     : is_bean(pool)                    ? POOL_IS_BEAN
                     : text_is(pool, "class", "Thread") ? POOL_IS_THREAD
                                                        : POOL_IN_FIELD;
    }
    set_pool_settings(overlay, fact, settings);
    if (fact->class == CLASS_JDK_POOL && !json_object_get(settings, "corePoolSize"))
        set_endless_threads(fact);
    if (text_is(pool, "class", "Timer"))
        fact->settings[POOL_EXECUTE_DELAYED] = (Given){.kind = GIVEN_FLAG};
    if (has_whole_stop(overlay->life))
        set_stops(overlay, fact, pool);
    g_hash_table_insert(overlay->pools, (void *)pool, fact);
}

static bool has_boots(const Overlay *overlay, const char *name) {
    EACH_UNDER(pool, overlay->life->file, "pools") {
        if (flag_at(pool, "boot") && g_strcmp0(name_of(overlay, pool), name) == 0)
            return true;
    }
    return false;
}

static PoolFact *add_pool(const Overlay *overlay, const json_t *pool, const char *name) {
    PoolFact *fact = pool_named(overlay->facts, name);
    if (fact && !fact->absence.unresolved && overlay->around.is_elsewhere)
        return fact;
    if (!fact) {
        fact = pool_fact_new(overlay->arena, name, overlay->place);
        fact->home = POOL_IN_METHOD;
        g_ptr_array_add(overlay->facts->pools, fact);
    }
    describe(overlay, fact, pool);
    if (fact->home == POOL_IS_BEAN && !is_jdk_pool(fact->class)) {
        fact->beside_boots_scheduler = is_timer(fact->class) && has_boots(overlay, BOOT_SCHEDULER);
        fact->beside_boots_executor |= has_boots(overlay, BOOT_EXECUTOR);
    }
    return fact;
}

// An idle pool of a library holds nothing up, so those come in only with a task.
void overlay_pools(const Overlay *overlay) {
    EACH_UNDER(pool, overlay->life->file, "pools") {
        const char *name = name_of(overlay, pool);
        if (name && (flag_at(pool, "boot") || pool_named(overlay->facts, name)))
            add_pool(overlay, pool, name);
    }
}

static bool is_taken(const Overlay *overlay, const PoolFact *fact) {
    g_autoptr(GList) taken = g_hash_table_get_values(overlay->pools);
    return g_list_find(taken, fact);
}

Given pool_for(const Overlay *overlay, const json_t *id, const TaskFact *task, Given read) {
    const json_t *pool = life_pool(overlay->life, id);
    const PoolFact *fact = g_hash_table_lookup(overlay->pools, pool);
    const char *name = fact ? fact->name : name_of(overlay, pool);
    const PoolFact *former = pool_named(overlay->facts, read.text);
    const bool is_former = former && former->home != POOL_IS_BEAN && former->home != POOL_IS_BOOTS;
    const bool starts_threads =
        text_is(pool, "class", POOL_CLASSES[CLASS_SIMPLE_EXECUTOR]) ||
        (text_is(pool, "class", "Thread") && json_array_size(json_object_get(pool, "stops")) == 0);
    if (!pool || text_at(pool, "shared") || (!name && starts_threads)) {
        if (is_former && (former->home == POOL_IS_FALLBACK || former->home == POOL_IS_THREAD))
            return read;
        const char *shared = text_at(pool, "shared");
        const bool is_known =
            shared && g_strv_contains(WORDS(COMMON_POOL, COROUTINE_THREADS), shared);
        return given_text(is_known ? shared : NEW_THREAD);
    }
    if (!name && is_former && !is_taken(overlay, former))
        name = former->name;
    if (!name)
        name = arena_printf(overlay->arena, "%s.pool", task->name);
    return given_text(fact ? name : add_pool(overlay, pool, name)->name);
}

// Without a qualifier, all @Async methods go to the same pool.
static const json_t *default_async_pool(const Overlay *overlay) {
    EACH(const json_t, task, overlay->life->tasks) {
        const char *qualifier = text_at(task, "qualifier");
        if (text_is(task, "annotation", ASYNC_ANNOTATION) && !(qualifier && *qualifier) &&
            way_by(task, "hand-off"))
            return life_pool(overlay->life, json_object_get(way_by(task, "hand-off"), "pool"));
    }
    return NULL;
}

Given pool_by_qualifier(const Overlay *overlay, const TaskFact *task, const char *qualifier) {
    const bool is_named = qualifier && *qualifier;
    const json_t *found = is_named ? NULL : default_async_pool(overlay);
    bool has_own_executor = false;
    EACH_UNDER(pool, overlay->life->file, "pools") {
        if (!is_bean(pool) || !name_of(overlay, pool))
            continue;
        has_own_executor |= !flag_at(pool, "boot");
        if (!found && text_is(pool, "bean", is_named ? qualifier : "taskExecutor"))
            found = pool;
    }
    if (found)
        return pool_for(overlay, json_object_get(found, "id"), task, (Given){0});
    return given_text(is_named || has_own_executor ? NULL : BOOT_EXECUTOR);
}
